"""Ways to show numbers: charts, tables and tiles, and the windows that hold them."""
