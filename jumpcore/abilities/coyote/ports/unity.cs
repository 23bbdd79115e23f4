%% at state
CoyoteTime coyote; // What the footing or the wall that it has left still allows.
%% at press
if (CoyoteAllows(button))
{
    if (!coyote.Wall.IsZero) Facing = coyote.Wall;
    return coyote.Rule.Actions[button];
}
%% at start
fromGround |= button != null && CoyoteAllows(button.Value) && coyote.Rule == tuning.GroundCoyote;  %% steering
%% at run_off
BeginCoyote(tuning.GroundCoyote, Vec.Zero);
%% at let_go
BeginCoyote(left == "ledge" ? tuning.LedgeCoyote : tuning.LadderCoyote, Vec.Zero);
%% at reset
coyote = null;
%% at methods
sealed class CoyoteTime
{
    public Coyote Rule;
    public int Since;
    public Vec Wall;
}

// A wall is left as a tick begins, and a footing as one ends.
void BeginCoyote(Coyote rule, Vec wall)
{
    if (rule == null || rule.Duration == 0 || Velocity.Length < rule.MinSpeed - Epsilon) return;
    Charge charging = charge;  %% charge
    if (rule.PreJump != null && wall.IsZero) Start(rule.PreJump);
    charge = charging;  %% charge
    coyote = new CoyoteTime { Rule = rule, Since = wall.IsZero ? tick + 1 : tick, Wall = wall };
}

bool CoyoteAllows(ControlButton button) => coyote?.Rule.Actions[button] != null && Lasts(coyote, tick);

bool Lasts(CoyoteTime time, int atTick) => (atTick - time.Since) * dt < time.Rule.Duration - Epsilon;
