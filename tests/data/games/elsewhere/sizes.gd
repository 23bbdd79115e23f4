class_name Sizes

const TILE = 16
const JUMP_TILES = 4.5
const RUN_TILES = 11.0
