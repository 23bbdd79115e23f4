%% at state
struct FCoyoteTime
{
	const FCoyote* Rule;
	int Since;
	FVec Wall;
};
std::optional<FCoyoteTime> Coyote; // What the footing or the wall that it has left still allows.
%% at press
if (CoyoteAllows(Button))
{
	if (!Coyote->Wall.IsZero()) Facing = Coyote->Wall;
	return Coyote->Rule->Actions[Button];
}
%% at start
bFromGround |= Button && CoyoteAllows(*Button) && Coyote->Rule == &Tuning.GroundCoyote;  %% steering
%% at run_off
BeginCoyote(Tuning.GroundCoyote);
%% at let_go
if (const auto& Rule = Left == "ledge" ? Tuning.LedgeCoyote : Tuning.LadderCoyote) BeginCoyote(*Rule);
%% at reset
Coyote.reset();
%% at methods
/** A wall is left as a tick begins, and a footing as one ends. */
void BeginCoyote(const FCoyote& Rule, const FVec& Away = {})
{
	if (Rule.Duration == 0 || GetVelocity().Size() < Rule.MinSpeed - Epsilon) return;
	const auto Charging = Charge;  %% charge
	if (!Rule.PreJump.empty() && Away.IsZero()) Start(*Tuning.Find(Rule.PreJump));
	Charge = Charging;  %% charge
	Coyote = FCoyoteTime{&Rule, Away.IsZero() ? Tick + 1 : Tick, Away};
}

bool CoyoteAllows(EButton Button) const { return Coyote && !Coyote->Rule->Actions[Button].empty() && Lasts(*Coyote, Tick); }
bool Lasts(const FCoyoteTime& Time, int AtTick) const { return (AtTick - Time.Since) * Dt < Time.Rule->Duration - Epsilon; }
%% at load
// The lines below find a coyote rule by its mode.
for (const std::string& Rule : Row.Items("character.coyote", ".mode"))
{
	const std::string ByMode = "character.coyote." + Plain(Row.Text(Rule + ".mode"));
	for (const auto& [Key, Cell] : FCells(Row.Cells))
	{
		if (Key.rfind(Rule + ".", 0) == 0) Row.Cells[ByMode + Key.substr(Rule.size())] = Cell;
	}
}
