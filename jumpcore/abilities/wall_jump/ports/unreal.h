%% at press
if (const FVec Away = WallFor(Button); !Away.IsZero())
{
	Facing = Away;
	return Tuning.OnWall[Button];
}
%% at methods
/** The way from a wall that this button can jump off, or zero. */
FVec WallFor(EButton Button) const
{
	if (Tuning.OnWall[Button].empty()) return {};
	const FVec Away = Body->WallTowards(Facing, Tuning.WallJumpReach);
	return Away.IsZero() ? Body->WallTowards(Facing * -1, Tuning.WallJumpReach) : Away;
}
