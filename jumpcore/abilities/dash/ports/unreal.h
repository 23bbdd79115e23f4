%% needs probes
%% at state
int Dashes = 0; // Spent.
double DashedAt = -Unlimited;
bool bDashing = false;
FJumpTuning TurnedDash;
%% at launch
if (MayDash()) return Dash();
%% at press
if (Button == JumpButton && MayJumpOut())
{
	Refill();
	return Tuning.Dash->JumpOut;
}
%% at fall
if (bFalling && bDashing && Flight.GetPhase() && Flight.GetPhase()->GravityScale == 0)
{
	Flight.Stepper.MaxFallSpeed = Unlimited;
	return;
}
%% at reset
bDashing = false;
%% at end_tick
if (!Wall.IsZero() && Tuning.Dash && Tuning.Dash->Refill == EDashRefill::Wall) Dashes = 0;
%% at refill
Dashes = 0;
%% at methods
bool MayDash() const
{
	if (!Tuning.Dash || Tuning.Dash->Jump.empty() || Dashes >= Tuning.Dash->Count) return false;
	const bool bHasCooled = (Tick - DashedAt) * Dt >= Tuning.Dash->Cooldown.value_or(0) - Epsilon;
	return bHasCooled && Presses[DodgeButton];
}

bool MayJumpOut()
{
	return bDashing && !Tuning.Dash->JumpOut.empty() && Flight.GetSpeed() == 0 && Hits({}, {0, 0, -Body->GetSkin()});
}

void Dash()
{
	const EDashDirections Ways = Tuning.Dash->Directions;
	const bool bAhead = Input.Stick.Size() > 0.5;
	const bool bTurns = Ways == EDashDirections::Eight || (Ways == EDashDirections::Four && !bAhead);
	if (!Input.Stick.IsZero()) Facing = Input.Stick.Normal();
	bOnGround = false;
	Start(bTurns && Input.bUp != Input.bDown ? Turned(bAhead, Input.bUp) : *Tuning.Find(Tuning.Dash->Jump), DodgeButton);
	Dashes += Tuning.Dash->Refill != EDashRefill::Cooldown;
	DashedAt = Tick;
	bDashing = true;
}

/** The first phase with a forward speed is the dash itself, and any later one sets the speed that it leaves. */
const FJumpTuning& Turned(bool bAhead, bool bUp)
{
	const std::string Name = std::string(bUp ? "dash, up" : "dash, down") + (bAhead ? " ahead" : "");
	if (const FJumpTuning* Own = Tuning.Find(Name)) return *Own;
	TurnedDash = *Tuning.Find(Tuning.Dash->Jump);
	TurnedDash.Name = Name;
	const double Share = bAhead ? std::sqrt(0.5) : 1;
	double Scale = 1;
	for (FPhase& Phase : TurnedDash.Phases)
	{
		if (!Phase.ForwardSpeed) continue;
		const double Speed = *Phase.ForwardSpeed * Share, Upward = (bUp ? Speed : -Speed) * Scale;
		Phase.ForwardSpeed = bAhead * Speed * (bUp ? 1 : Scale);
		if (&Phase == &TurnedDash.Phases[0]) TurnedDash.LaunchSpeed = Upward;
		else Phase.LaunchSpeed = Upward;
		if (Speed != 0) Scale = bUp ? Tuning.Dash->UpScale : Tuning.Dash->DownScale;
	}
	return TurnedDash;
}
