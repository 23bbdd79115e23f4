%% at about_to_launch
Charge.has_value()
%% at launch
if (Charge) return GoOnCharging();
%% at delay_launch
if (Jump->ChargeTime > 0) return BeginCharging(*Jump, Button);
%% at start
Charge.reset();
%% at push
Charge.reset();
%% at methods
/** The jump that a held button is charging, and what allows it. */
struct FCharge
{
	const FJumpTuning* Jump;
	EButton Button;
	int Since;
	std::string Footing;
	std::optional<FCoyoteTime> Coyote;  %% coyote
	bool bNeedsWall;  %% wall_jump
};
std::optional<FCharge> Charge;

std::string GetFooting() const { return bOnGround ? "ground" : «"Hold" if holds else '""'»; }

void BeginCharging(const FJumpTuning& Jump, EButton Button)
{
	Charge = FCharge{&Jump, Button, Tick, GetFooting()«", std::nullopt" if coyote»«", false" if wall_jump»};
	if (CoyoteAllows(Button)) Charge->Coyote = Coyote;  %% coyote
	Charge->bNeedsWall = Charge->Footing.empty()«" && !Charge->Coyote" if coyote» && !WallFor(Button).IsZero();  %% wall_jump
	GoOnCharging();
}

/** It launches when the button comes up, or as its footing or coyote time runs out. It is lost with its wall. */
void GoOnCharging()
{
	if (!GetFooting().empty() && GetFooting() != Charge->Footing) // It goes on only if its button makes the same jump here.
	{
		if (Choose(Charge->Button) != Charge->Jump->Name) return Charge.reset();
		Charge = FCharge{Charge->Jump, Charge->Button, Charge->Since, GetFooting()«", std::nullopt" if coyote»«", false" if wall_jump»};
	}
	const FCharge Now = *Charge;
	const bool bCanWait = «"Now.Coyote ? Lasts(*Now.Coyote, Tick + 1) : " if coyote»GetFooting() == Now.Footing;
	const FVec Away = «"Now.bNeedsWall ? WallFor(Now.Button) : " if wall_jump»«"Now.Coyote ? Now.Coyote->Wall : " if coyote»FVec();
	if (Now.bNeedsWall && Away.IsZero()) return Charge.reset();  %% wall_jump
	if (Input.Held[Now.Button] && bCanWait) return;
	if (!Away.IsZero()) Facing = Away;
	const double Share = std::min(1.0, (Tick - Now.Since) * Dt / Now.Jump->ChargeTime);
	Start(*Now.Jump, std::nullopt, Now.Jump->UnchargedScale + (1 - Now.Jump->UnchargedScale) * Share);
	bFromGround = Now.Footing == "ground"«" || (Now.Coyote && Now.Coyote->Rule == &Tuning.GroundCoyote)" if coyote»;  %% steering
}
