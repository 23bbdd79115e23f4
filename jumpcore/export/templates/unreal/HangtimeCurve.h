#pragma once

#include "HangtimeTuning.h"

#include <algorithm>  %% curves
#include <cmath>  %% curves

namespace Hangtime
{
/** The Hermite cubic between two keys. At a share S of its span, the height is A + S (B + S (C + S D)). */
struct FCurveSegment
{
	FCurveSegment(const FCurveKey& From, const FCurveKey& To)
		: Start(From.Time)
		, Span(To.Time - From.Time)
		, A(From.Height)
		, B(From.LeaveSpeed * Span)
		, C(3 * (To.Height - A) - 2 * B - To.ArriveSpeed * Span)
		, D(B + To.ArriveSpeed * Span - 2 * (To.Height - A))
	{
	}

	double HeightAt(double S) const { return A + S * (B + S * (C + S * D)); }
	double SpeedAt(double S) const { return (B + S * (2 * C + S * 3 * D)) / Span; }

	const double Start, Span, A, B, C, D;
};
%% if curves

enum class ETangent { Auto, Flat, Linear, Free, Broken };

/** Sets the speeds of an auto or a linear key. The table cannot hold them, as they change when a key is edited. */
inline void FollowNeighbours(std::vector<FCurveKey>& Keys, std::size_t Index, ETangent Mode)
{
	const auto Slope = [](const FCurveKey& From, const FCurveKey& To) { return (To.Height - From.Height) / (To.Time - From.Time); };
	FCurveKey& Key = Keys[Index];
	const bool bFirst = Index == 0, bLast = Index + 1 == Keys.size();
	const double Before = bFirst ? Slope(Key, Keys[1]) : Slope(Keys[Index - 1], Key);
	const double After = bLast ? Before : Slope(Key, Keys[Index + 1]);
	if (Mode == ETangent::Linear)
	{
		Key.ArriveSpeed = Before;
		Key.LeaveSpeed = After;
	}
	else if (!bFirst && !bLast && Before * After > 0)
	{
		// A cubic stays between its ends while neither tangent is more than three times as steep as its chord.
		const double Steepest = 3 * std::min(std::abs(Before), std::abs(After));
		Key.ArriveSpeed = Key.LeaveSpeed = std::clamp(Slope(Keys[Index - 1], Keys[Index + 1]), -Steepest, Steepest);
	}
}

/** The first of the highest points. A curve has none if it never rises, or is still rising at its last key. */
inline void FindApex(FJumpTuning& Jump)
{
	double Time = 0, Height = 0;
	const auto Consider = [&](double AtTime, double AtHeight)
	{
		if (AtHeight <= Height * (1 + 1e-12)) return;
		Time = AtTime;
		Height = AtHeight;
	};
	for (std::size_t Index = 1; Index < Jump.Keys.size(); ++Index)
	{
		// Where the speed falls through 0, by the form of the quadratic formula that cannot cancel.
		const FCurveSegment Segment(Jump.Keys[Index - 1], Jump.Keys[Index]);
		const double Square = Segment.C * Segment.C - 3 * Segment.D * Segment.B;
		if (Square > 0 && (Segment.C < 0 || Segment.D != 0))
		{
			const double Root = std::sqrt(Square);
			const double S = Segment.C < 0 ? Segment.B / (Root - Segment.C) : -(Segment.C + Root) / (3 * Segment.D);
			if (S > 1e-6 && S < 1 - 1e-6) Consider(Segment.Start + S * Segment.Span, Segment.HeightAt(S));
		}
		Consider(Jump.Keys[Index].Time, Jump.Keys[Index].Height);
	}
	if (Height <= 0 || (Time == Jump.Keys.back().Time && Jump.Keys.back().ArriveSpeed > 0)) return;
	Jump.ApexTime = Time;
	Jump.ApexHeight = Height;
}
%% endif
}
