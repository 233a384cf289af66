"""The Planar Gaming System: Dimensions and Traits, Soul Points, and four ways to begin."""
