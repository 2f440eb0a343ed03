"""The 1990 table: black outlines, coarse pixels and two score forms."""
