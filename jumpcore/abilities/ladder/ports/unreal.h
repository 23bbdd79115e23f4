%% needs holds probes
%% at begin_tick
MountLadder();
%% at move_on_hold
if (Hold == "ladder") return ClimbLadder();
%% at after_holding
if (Hold == "ladder" && !GetLadderTop()) LetGo();
%% at methods
void MountLadder()
{
	const bool bIsLaunching = «hooked("about_to_launch") | join(" || ")»;
	if (Input.bUp == Input.bDown || !Hold.empty() || bIsLaunching || !MayTakeHold()) return;
	const std::optional<double> Top = GetLadderTop();
	if (!Top || (Input.bUp ? *Top <= Body->GetSkin() : Hits({}, {0, 0, -Body->GetSkin()}))) return;
	Surface.clear();  %% cues
	TakeHold("ladder");
}

/** The feet go no higher than the ladder's top. */
FVec ClimbLadder()
{
	const double Top = GetLadderTop().value_or(0), Speed = Tuning.ClimbSpeed.value_or(Tuning.RunSpeed / 2);
	const double Stride = (Input.bUp - Input.bDown) * Speed * Dt, Skin = Body->GetSkin();
	const FVec Rise = FreePart({}, {0, 0, std::min(Stride, std::max(0.0, Top + Skin / 2))});
	Flight.SetVelocity(Input.Stick * Speed);
	const FVec Move = Rise + FreePart(Rise, Flight.GetVelocity() * Dt);
	const bool bAtEnd = Stride < 0 ? Rise.Z > Stride : Stride > 0 && Top <= Stride;
	return bAtEnd && Hits(Move, {0, 0, -Skin}) ? ClimbOnto(Move) : Move;
}

/** How far above the feet the highest ladder that it touches ends. */
std::optional<double> GetLadderTop() const
{
	std::optional<double> Top;
	const double Half = Tuning.Width / 2;
	for (const auto& [Low, High] : Body->GetLadderBoxes())
	{
		const bool bBeside = Low.X < Half && High.X > -Half && Low.Y < Half && High.Y > -Half;
		if (bBeside && Low.Z < Tuning.Height && High.Z > Top.value_or(-Body->GetSkin())) Top = High.Z;
	}
	return Top;
}
%% at body_interface
/** The low and high corners of each ladder, measured from the feet. */
virtual std::vector<std::pair<FVec, FVec>> GetLadderBoxes() const { return {}; }
%% at body_state
/** The boxes that it can climb, in the world's space. */
UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Hangtime")
TArray<FBox> Ladders;
%% at body_methods
std::vector<std::pair<FVec, FVec>> GetLadderBoxes() const override
{
	std::vector<std::pair<FVec, FVec>> Boxes;
	const FVector Feet = Owner.GetActorFeetLocation();
	for (const FBox& Box : Owner.Ladders) Boxes.emplace_back(ToVec(Box.Min - Feet), ToVec(Box.Max - Feet));
	return Boxes;
}
