const STEP = 5.0
