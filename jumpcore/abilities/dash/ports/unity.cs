%% needs probes
%% at state
int dashes; // Spent.
double dashedAt = double.NegativeInfinity;
bool dashing;
%% at launch
if (MayDash())
{
    Dash();
    return;
}
%% at press
if (button == ControlButton.Jump && MayJumpOut())
{
    Refill();
    return tuning.Dash.JumpOut;
}
%% at fall
if (falling && dashing && flight.Phase?.GravityScale == 0)
{
    flight.Stepper.MaxFallSpeed = double.PositiveInfinity;
    return;
}
%% at reset
dashing = false;
%% at end_tick
if (!Wall.IsZero && tuning.Dash?.Refill == DashRefill.Wall) dashes = 0;
%% at refill
dashes = 0;
%% at methods
bool MayDash()
{
    DashTuning dash = tuning.Dash;
    if (dash?.Jump == null || !presses.Dodge || dashes >= dash.Count) return false;
    return (tick - dashedAt) * dt >= (dash.Cooldown ?? 0) - Epsilon;
}

bool MayJumpOut()
{
    if (!dashing || tuning.Dash.JumpOut == null || flight.Speed != 0 || Probe == null) return false;
    return Hits(Vec.Zero, Vec.Up * -Probe.Margin);
}

// The tuning has a jump for each direction.
void Dash()
{
    DashTuning dash = tuning.Dash;
    bool ahead = input.Stick.Length > 0.5;
    bool turns = dash.Directions == DashDirections.Eight || (dash.Directions == DashDirections.Four && !ahead);
    string turned = (input.Up ? "dash, up" : "dash, down") + (ahead ? " ahead" : "");
    if (!input.Stick.IsZero) Facing = input.Stick.Normalized;
    OnGround = false;
    Start(turns && input.Up != input.Down ? turned : dash.Jump, ControlButton.Dodge);
    if (dash.Refill != DashRefill.Cooldown) dashes++;
    dashedAt = tick;
    dashing = true;
}
