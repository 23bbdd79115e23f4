%% needs probes
%% at before_move
if (Flight.GetMotion().Z > 0 && Tuning.CornerCorrection > 0.0) StepRoundCorner(Flight.GetMotion());
%% at methods
/** Moves a rising head past a corner that it would clip: along X, and never against its motion. */
void StepRoundCorner(FVec Move)
{
	const FVec Rise{0, 0, Move.Z};
	FSweep Hit = Body->Sweep({}, Move);
	if (Hit.Share < 1 && Hit.Normal.Z > -0.1) Hit = Body->Sweep({}, Move = Rise); // A wall has stopped it sideways.
	if (Hit.Normal.Z > -0.1) return;
	for (const int Eighths : {-1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, 7, -8, 8})
	{
		const FVec Aside{(*Tuning.CornerCorrection + Body->GetSkin() / 2) * Eighths / 8, 0, 0};
		if (Aside.X * Move.X < 0 || Hits({}, Aside) || Hits(Aside, Rise)) continue;
		const double Spare = Body->Sweep(Aside + Rise, Aside * -1).Share;
		if (Spare < 1) return Body->Shift(Aside * (1 - Spare) + Aside.Normal() * (Body->GetSkin() / 10));
	}
}
