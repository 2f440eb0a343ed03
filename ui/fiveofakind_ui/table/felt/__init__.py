"""The usual table: dice on felt, beside a paper card."""
