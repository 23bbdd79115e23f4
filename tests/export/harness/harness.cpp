// Runs trials in C++; tests/export/trials.py has the format. Unreal's Z is the editor's y, and its Y the editor's -z.

#include "HangtimeMotor.h"
#include "read_table.h"

#include <cstdio>
#include <iostream>

namespace Hangtime
{
using FPair = std::array<double, 2>;

struct FBox
{
	FPair Low, High;
	std::string Spring, Surface;
};

struct FPoint : IBody
{
	static constexpr double Skin = 1e-9;
	FPair At{};
	double Y = 0, Margin = 0;
	std::vector<std::array<double, 4>> Ladders;
	std::vector<FBox> Boxes;

	struct FHit
	{
		const FBox* Box = nullptr;
		int Axis = 0;
		double Face = 0, Share = 2;
	};

	// The first box that this move meets.
	FHit Meet(const FPair& Move, const FVec& Offset = {}) const
	{
		const FPair From{At[0] + Offset.X, At[1] + Offset.Z};
		FHit First;
		for (const FBox& Box : Boxes)
		{
			for (const int Axis : {1, 0})
			{
				const double Face = (Move[Axis] > 0 ? Box.Low : Box.High)[Axis], Length = std::abs(Move[Axis]);
				const double Gap = Move[Axis] > 0 ? Face - From[Axis] : From[Axis] - Face;
				if (Length == 0 || Gap < -Skin || Gap > Length) continue;
				const double Share = std::max(0.0, Gap) / Length, Across = From[1 - Axis] + Move[1 - Axis] * Share;
				const bool bWithin = Across > Box.Low[1 - Axis] + Skin && Across < Box.High[1 - Axis] - Skin;
				if (bWithin && Share < First.Share) First = {&Box, Axis, Face, Share};
			}
		}
		return First;
	}

	void MoveBy(const FVec& Motion, bool bOnGround, FContacts& Contacts) override
	{
		const FPair Start = At;
		FPair Move{Motion.X, Motion.Z};
		const FBox* Floor = nullptr;
		for (FHit Hit = Meet(Move); Hit.Box; Hit = Meet(Move))
		{
			if (Hit.Axis == 0) Contacts.WallNormal = {Move[0] > 0 ? -1.0 : 1.0, 0, 0};
			else if (Move[1] > 0) Contacts.bCeiling = true;
			else Floor = Hit.Box;
			At[Hit.Axis] = Hit.Face;
			At[1 - Hit.Axis] += Move[1 - Hit.Axis] * Hit.Share;
			Move[Hit.Axis] = 0;
			Move[1 - Hit.Axis] *= 1 - Hit.Share;
		}
		At = {At[0] + Move[0], At[1] + Move[1]};
		Y += Motion.Y;
		Contacts.Moved = Contacts.Moved + FVec{At[0] - Start[0], Motion.Y, At[1] - Start[1]};
		if (bOnGround) Floor = Meet({0, -Margin}).Box;
		if (!Floor) return;
		if (bOnGround) At[1] = Floor->High[1];
		Contacts.FloorNormal = {0, 0, 1};
		Contacts.Surface = Floor->Surface;
		Contacts.Spring = Floor->Spring;
	}

	FVec WallTowards(const FVec& Way, double Reach) const override
	{
		return Meet({Way.X * (Reach + Margin), 0}).Box ? FVec{Way.X > 0 ? -1.0 : 1.0, 0, 0} : FVec();
	}

#if HAS_PROBES
	double GetSkin() const override { return Margin; }

	FSweep Sweep(const FVec& From, const FVec& Motion) const override
	{
		const FHit Hit = Meet({Motion.X, Motion.Z}, From);
		return Hit.Box ? FSweep{Hit.Share, (Hit.Axis ? FVec{0, 0, -Motion.Z} : FVec{-Motion.X, 0, 0}).Normal()} : FSweep();
	}

	void Shift(const FVec& Offset) override
	{
		At = {At[0] + Offset.X, At[1] + Offset.Z};
		Y += Offset.Y;
	}

	std::vector<std::pair<FVec, FVec>> GetLadderBoxes() const
	{
		std::vector<std::pair<FVec, FVec>> Found;
		for (const auto& It : Ladders) Found.push_back({{It[0] - At[0], -1, It[1] - At[1]}, {It[2] - At[0], 1, It[3] - At[1]}});
		return Found;
	}
#endif
};

static void RunTrial(std::istream& Words, const FTuning& Tuning)
{
	std::string Kind;
	int Index, Frames, Count;
	double Seconds;
	FVec Target;
	FPoint Body;
	Words >> Kind >> Index >> Target.X >> Target.Z >> Target.Y >> Body.At[0] >> Body.At[1] >> Frames >> Seconds;
	Target.Y *= -1;
	for (Words >> Count; Count > 0; --Count)
	{
		FBox& Box = Body.Boxes.emplace_back();
		int Spring;
		Words >> Box.Low[0] >> Box.Low[1] >> Box.High[0] >> Box.High[1] >> Spring >> Box.Surface;
		if (Spring >= 0) Box.Spring = Tuning.Jumps.at(Spring).Name;
		if (Box.Surface == "-") Box.Surface.clear();
	}
	for (Words >> Count; Count > 0; --Count)
	{
		for (double& Side : Body.Ladders.emplace_back()) Words >> Side;
	}
	Body.Margin = 1e-8 * Tuning.Gravity;

	FJump Jump(Tuning);
	FMotor Motor(Tuning);
#if HAS_LIFT
	Motor.FloorVelocity = FVec{0.5, 0, 0.2} * Tuning.RunSpeed;
#endif
	Jump.Start(Tuning.Jumps.at(Index));
	if (Kind == "aim") Motor.LaunchAt(Tuning.Jumps.at(Index), Target);
	for (Words >> Count; Count > 0; --Count)
	{
		FControls Input;
		Words >> Input.Stick.X >> Input.Stick.Y >> Input.bUp >> Input.bDown >> Input.Held[0] >> Input.Held[1] >> Input.Held[2] >> Input.bSprint;
		Input.Stick.Y *= -1;
		if (Kind == "jump") Body.At[1] += Jump.Step(Input.Held[JumpButton]);
		else for (int Frame = 0; Frame < Frames; ++Frame) Motor.Update(Seconds, Input, Body);
		const FVec At = FVec{Body.At[0], Body.Y, Body.At[1]} + Motor.GetCorrection();
		std::printf("= %.12g %.12g %.12g", At.X, At.Z, -At.Y);
		for (const FHappening& Happened : Motor.TakeEvents())
		{
			const char* const Kinds[] = {"launch", "apex", "land", "arrive", "cue", "animation", "grab"};
			std::printf(" %s:", Kinds[static_cast<int>(Happened.Kind)]);
			for (const unsigned char Byte : Happened.Name) std::printf("%02x", Byte);
		}
		std::puts("");
	}
}

// It also says what is wrong with each table named "faulty0.csv" and so on.
static void RunAll(const std::string& Folder)
{
	std::string Error;
	for (int Index = 0; std::ifstream(Folder + "/faulty" + std::to_string(Index) + ".csv"); ++Index)
	{
		LoadTuning(ReadTable(Folder + "/faulty" + std::to_string(Index) + ".csv"), Error);
		std::printf("fault: %s\n", Error.c_str());
	}
	std::map<std::string, FTuning> Tunings;
	std::ifstream Words(Folder + "/trials.txt");
	for (std::string Number; Words >> Number;)
	{
		if (!Tunings.count(Number))
		{
			const std::optional<FTuning> Loaded = LoadTuning(ReadTable(Folder + "/tuning" + Number + ".csv"), Error);
			if (!Loaded) std::cerr << Error << std::endl;
			Tunings[Number] = Loaded.value();
		}
		RunTrial(Words, Tunings[Number]);
	}
}
}
