"""From a rule text to blocks, and from blocks to Markdown."""
