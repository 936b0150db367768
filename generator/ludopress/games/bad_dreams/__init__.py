"""Bad Dreams, oh Child? One side runs for the leg of the bed, and the other hunts."""
