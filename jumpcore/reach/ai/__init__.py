"""An AI character: where it can walk, and how it finds a jump across a gap. docs/ai.md has the rules."""
