format: 1
style: holes
grid: {shape: hex, columns: 4, rows: 5, first_row: 3}
