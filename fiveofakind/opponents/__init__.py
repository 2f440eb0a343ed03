"""Hank, Bubba and Earl: who they are, how they choose, and games among them."""
