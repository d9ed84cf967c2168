"""Any tensor as a heatmap that leads to its bytes."""
