%% needs holds probes walls
%% at press_on_hold
if (Hold == "ledge" && button == ControlButton.Jump && tuning.LedgeJump != null) return tuning.LedgeJump;
%% at after_move
if (moved.Y <= 0 && tuning.LedgeGrab != null && !input.Down && MayTakeHold) CatchLedge(-moved.Y);
%% at move_on_hold
if (Hold == "ledge" && input.Up && !LetsGoOfLedge && FindLedge(Wall, 0, 0, out Vec top)) return ClimbOnto(top);
%% at after_holding
if (Hold == "ledge" && LetsGoOfLedge) LetGo();
%% at methods
bool LetsGoOfLedge => input.Down || input.Stick.Dot(Wall) > Pushed;

// Hangs from a wall whose top has come within reach of the head during this drop.
void CatchLedge(double drop)
{
    Vec away = WallPushedAt(), top = Vec.Zero;
    if (away.IsZero || !FindLedge(away, drop, tuning.LedgeGrab.Value, out top)) return;
    Vec hanging = Vec.Up * (top.Y - tuning.Height);
    if (Hits(Vec.Zero, hanging)) return;
    Probe.Shift(hanging);
    TakeHold("ledge");
    Wall = away;
}

// Whether this wall's top is between these distances from the head, and the offset to a stand on it.
bool FindLedge(Vec away, double above, double below, out Vec top)
{
    Vec lift = Vec.Up * (tuning.Height + above + Probe.Margin), down = Vec.Up * -(above + below + 2 * Probe.Margin);
    Vec inwards = FreePart(lift, away * -(tuning.Width / 2 + Probe.Margin));
    top = lift + inwards + down * Probe.Sweep(lift + inwards, down, out Vec normal);
    return normal.Y > 0.49 && inwards.Length > tuning.Width / 20 && !Hits(Vec.Zero, lift);
}
