// The tuning as the tick reads it: centimetres and seconds, and UTF-8 names. An empty name is off.

#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace Hangtime
{
/** A limit that is off. It is finite, because builds with fast floating point may assume that all numbers are. */
inline constexpr double Unlimited = 1e30;
/** What comparisons of times and speeds allow. */
inline constexpr double Epsilon = 1e-9;

%% for name, options in structs.ENUMS.items()
enum class E«name» { «options» };
%% endfor
enum EButton { JumpButton, AttackButton, DodgeButton, NumButtons };

/** The name of the jump that each button makes. */
using FActions = std::array<std::string, NumButtons>;

%% for name in ["Phase", "Cue"] + structs.INNER | list
struct F«name»
{
	«structs.members(name, cpp=true) | join("\n\t")»
};

%% endfor
struct FCurveKey
{
	double Time = 0, Height = 0, ArriveSpeed = 0, LeaveSpeed = 0;
};

/** It has either phases or the keys of a curve. */
struct FJumpTuning
{
	«structs.members("JumpTuning", cpp=true) | join("\n\t")»
	std::vector<FPhase> Phases;
	std::vector<FCurveKey> Keys;
	double LaunchSpeed = 0, ApexTime = Unlimited, ApexHeight = 0;
	std::vector<FCue> Cues;
};

struct FTuning
{
	«structs.members("Tuning", cpp=true) | join("\n\t")»
	/** Whether drag slows every axis, as it does for a rigid body. */
	bool bRigid = false;
	std::vector<std::string> AirJumps;
	/** The first is the ground jump. */
	std::vector<FJumpTuning> Jumps;

	/** Null if there is no such jump. Letter case counts. */
	const FJumpTuning* Find(const std::string& Name) const
	{
		for (const FJumpTuning& Jump : Jumps)
		{
			if (Jump.Name == Name) return &Jump;
		}
		return nullptr;
	}
};
}
