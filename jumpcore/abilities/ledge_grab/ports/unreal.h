%% needs holds probes walls
%% at press_on_hold
if (Hold == "ledge" && Button == JumpButton && !Tuning.LedgeJump.empty()) return Tuning.LedgeJump;
%% at after_move
if (Moved.Z <= 0 && Tuning.LedgeGrab && !Input.bDown && MayTakeHold()) CatchLedge(-Moved.Z);
%% at move_on_hold
const std::optional<FVec> Top = Hold == "ledge" && Input.bUp && !LetsGoOfLedge() ? FindLedge(Wall, 0, 0) : std::nullopt;
if (Top) return ClimbOnto(*Top);
%% at after_holding
if (Hold == "ledge" && LetsGoOfLedge()) LetGo();
%% at methods
bool LetsGoOfLedge() const { return Input.bDown || Input.Stick.Dot(Wall) > Pushed; }

/** Hangs from a wall whose top has come within reach of the head during this drop. */
void CatchLedge(double Drop)
{
	const FVec Away = WallPushedAt();
	const std::optional<FVec> Top = Away.IsZero() ? std::nullopt : FindLedge(Away, Drop, *Tuning.LedgeGrab);
	if (!Top || Hits({}, {0, 0, Top->Z - Tuning.Height})) return;
	Body->Shift({0, 0, Top->Z - Tuning.Height});
	TakeHold("ledge");
	Wall = Away;
}

/** The offset to where it would stand on this wall, if the top is between these distances from the head. */
std::optional<FVec> FindLedge(const FVec& Away, double Above, double Below) const
{
	const double Skin = Body->GetSkin();
	const FVec Lift{0, 0, Tuning.Height + Above + Skin}, Down{0, 0, -(Above + Below + 2 * Skin)};
	const FVec Inwards = FreePart(Lift, Away * -(Tuning.Width / 2 + Skin));
	const FSweep Top = Body->Sweep(Lift + Inwards, Down);
	if (Top.Normal.Z < 0.49 || Inwards.Size() <= Tuning.Width / 20 || Hits({}, Lift)) return std::nullopt;
	return Lift + Inwards + Down * Top.Share;
}
