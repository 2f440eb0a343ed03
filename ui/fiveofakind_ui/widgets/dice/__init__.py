"""Dice: how they are drawn, and the felt that they lie on."""
