%% needs probes
%% at before_move
if (flight.Motion.Y > 0 && tuning.CornerCorrection > 0 && Probe != null) StepRoundCorner(flight.Motion);
%% at methods
// Moves a rising head past a corner that it would clip: along x, and never against its motion.
void StepRoundCorner(Vec move)
{
    Vec rise = Vec.Up * move.Y;
    bool meetsWall = Probe.Sweep(Vec.Zero, move, out Vec normal) < 1 && normal.Y > -0.1;
    if (meetsWall) Probe.Sweep(Vec.Zero, move = rise, out normal);
    if (normal.Y > -0.1) return;
    foreach (int eighths in new[] { -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, 7, -8, 8 })
    {
        Vec aside = Vec.Right * ((tuning.CornerCorrection.Value + Probe.Margin / 2) * eighths / 8);
        if (aside.X * move.X < 0 || Hits(Vec.Zero, aside) || Hits(aside, rise)) continue;
        double spare = Probe.Sweep(aside + rise, aside * -1, out normal);
        if (spare == 1) continue;
        Probe.Shift(aside * (1 - spare) + aside.Normalized * (Probe.Margin / 10));
        return;
    }
}
