"""What `hangtime open` adds to the local server: one game's files to read, write and measure."""
