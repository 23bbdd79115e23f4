%% at state
Charge charge; // The jump that a held button is charging, and what allows it.
%% at about_to_launch
charge != null
%% at launch
if (charge != null)
{
    GoOnCharging(charge);
    return;
}
%% at delay_launch
if (tuning.Find(name).ChargeTime > 0)
{
    charge = new Charge { Jump = tuning.Find(name), Button = button, Since = tick, Footing = Footing };
    if (CoyoteAllows(button)) charge.Coyote = coyote;  %% coyote
    charge.NeedsWall = Footing == null«" && charge.Coyote == null" if coyote» && !WallFor(button).IsZero;  %% wall_jump
    GoOnCharging(charge);
    return;
}
%% at start
charge = null;
%% at push
charge = null;
%% at methods
sealed class Charge
{
    public JumpTuning Jump;
    public ControlButton Button;
    public int Since;
    public string Footing;
    public CoyoteTime Coyote;  %% coyote
    public bool NeedsWall;  %% wall_jump
}

string Footing => OnGround ? "ground" : «"Hold" if holds else "null"»;

// It launches when the button comes up, or as its footing or coyote time runs out. It is lost with its wall.
void GoOnCharging(Charge now)
{
    if (Footing != null && Footing != now.Footing) // It goes on only if its button makes the same jump here.
    {
        now = new Charge { Jump = now.Jump, Button = now.Button, Since = now.Since, Footing = Footing };
        charge = Choose(now.Button) == now.Jump.Name ? now : null;
    }
    bool canWait = «"now.Coyote != null ? Lasts(now.Coyote, tick + 1) : " if coyote»Footing == now.Footing;
    Vec away = «"now.NeedsWall ? WallFor(now.Button) : " if wall_jump»«"now.Coyote?.Wall ?? " if coyote»Vec.Zero;
    if (now.NeedsWall && away.IsZero) charge = null;  %% wall_jump
    if (charge == null || (input[now.Button] && canWait)) return;
    if (!away.IsZero) Facing = away;
    double share = Math.Min(1, (tick - now.Since) * dt / now.Jump.ChargeTime);
    Start(now.Jump.Name, null, now.Jump.UnchargedScale + (1 - now.Jump.UnchargedScale) * share);
    fromGround = now.Footing == "ground"«" || now.Coyote?.Rule == tuning.GroundCoyote" if coyote»;  %% steering
}
