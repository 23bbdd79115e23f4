%% at press
Vec away = WallFor(button);
if (!away.IsZero)
{
    Facing = away;
    return tuning.OnWall[button];
}
%% at methods
// The way from a wall that this button can jump off, or zero.
Vec WallFor(ControlButton button)
{
    if (tuning.OnWall[button] == null) return Vec.Zero;
    Vec away = body.WallTowards(Facing, tuning.WallJumpReach);
    return away.IsZero ? body.WallTowards(Facing * -1, tuning.WallJumpReach) : away;
}
