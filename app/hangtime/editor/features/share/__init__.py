"""The share dialog: a link, an embed, or a sheet of metrics."""
