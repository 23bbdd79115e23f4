#include "HangtimeLoader.h"

#include "HangtimeCurve.h"

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

namespace Hangtime::Loading
{
/** The same for "Semi-implicit" and "semi_implicit". */
static std::string Plain(const std::string& Text)
{
	std::string Letters;
	for (const char Letter : Text)
	{
		if (std::isalnum(Letter, std::locale::classic())) Letters += std::tolower(Letter, std::locale::classic());
	}
	return Letters;
}

/** Reads a row's cells, or the settings, and keeps the first fault. */
struct FReader
{
	FCells Cells;
	std::string Place;
	std::string* Error;

	void Fail(const std::string& Key, const std::string& Cause) const
	{
		if (Error->empty()) *Error = Place + Key + " " + Cause;
	}

	/** An apostrophe in front keeps a spreadsheet from taking text for a number. */
	std::string Text(const std::string& Key) const
	{
		const auto Found = Cells.find(Key);
		if (Found == Cells.end()) return {};
		const std::string& Cell = Found->second;
		const std::size_t First = Cell.find_first_not_of(' ');
		if (First == std::string::npos) return {};
		return Cell[First] == '\'' ? Cell.substr(First + 1) : Cell.substr(First, Cell.find_last_not_of(' ') + 1 - First);
	}

	std::optional<double> Optional(const std::string& Key, double Least = -Unlimited, double Most = Unlimited) const
	{
		const std::string Cell = Text(Key);
		if (Cell.empty()) return std::nullopt;
		std::istringstream Stream(Cell);
		Stream.imbue(std::locale::classic());
		double Value = 0;
		if (!(Stream >> Value) || !Stream.eof()) Fail(Key, "must be a number with a decimal point, not " + Cell);
		else if (Value < Least || Value > Most) Fail(Key, "is out of range: " + Cell);
		else return Value;
		return std::nullopt;
	}

	double Number(const std::string& Key, double Otherwise, double Least = -Unlimited, double Most = Unlimited) const
	{
		return Optional(Key, Least, Most).value_or(Otherwise);
	}

	double Needed(const std::string& Key, double Least = -Unlimited, double Most = Unlimited) const
	{
		if (Text(Key).empty()) Fail(Key, "is missing");
		return Number(Key, 1, Least, Most);
	}

	/** Its place among the options. A blank is the first. */
	int Choice(const std::string& Key, std::initializer_list<const char*> Options) const
	{
		const std::string Cell = Plain(Text(Key));
		int Index = 0;
		for (const char* Option : Options)
		{
			if (Cell.empty() || Cell == Plain(Option)) return Index;
			++Index;
		}
		Fail(Key, "cannot be " + Text(Key));
		return 0;
	}

	bool Flag(const std::string& Key) const { return Choice(Key, {"false", "true", "no", "yes", "0", "1"}) % 2 == 1; }

	std::string JumpName(const FTuning& Tuning, const std::string& Key, const std::string& Otherwise = "") const
	{
		const std::string Name = Text(Key);
		if (!Name.empty() && !Tuning.Find(Name)) Fail(Key, "names a jump that is not in the table: " + Name);
		return Name.empty() ? Otherwise : Name;
	}
};

static void ReadPhysics(const FReader& Settings, FTuning& Tuning)
{
	if (Settings.Text("units") != "cm") Settings.Fail("units", "must be cm; export the table for Unreal");
	Tuning.Hz = Settings.Needed("engine.hz", Epsilon, 1e5);
	Tuning.Integrator = EIntegrator(Settings.Choice("engine.integrator", {"exact", "semi_implicit", "explicit", "verlet"}));
	Tuning.Substeps = static_cast<int>(Settings.Number("engine.substeps", 1, 1, 1000));
	Tuning.DragRule = EDragRule(Settings.Choice("engine.drag_rule",
		{"exponential", "linear_before", "divide_before", "linear_after", "divide_after", "divide_after_move"}));
	Tuning.SpeedStep = Settings.Number("engine.speed_step", 0, 0);
	Tuning.Gravity = Settings.Needed("character.gravity", Epsilon);
	Tuning.FallGravityScale = Settings.Number("character.fall_gravity_scale", 1, Epsilon);
	Tuning.Drag = Settings.Number("character.drag", 0, 0);
	constexpr int FirstRigid = 5;
	Tuning.bRigid = Settings.Choice("profile", {"custom", "godot_character", "godot_character_3d", "unreal", "phaser",
		"godot_rigid", "unity_2d", "unity_3d", "box2d_2_3", "box2d_2", "box2d_3", "rapier", "matter", "pymunk"}) >= FirstRigid;
	Tuning.MaxFallSpeed = Settings.Number("character.max_fall_speed", Unlimited, Epsilon);
	Tuning.FastFallSpeed = Settings.Number("character.moves.fast_fall_speed", Tuning.MaxFallSpeed, Epsilon);
	Tuning.FastFallGravity = Settings.Number("character.moves.fast_fall_gravity", 1, 0);
}

/** A rate that is not given goes by a nearer one. */
static void ReadRunning(const FReader& Settings, FTuning& Tuning)
{
	const auto Own = [&](const char* Name) { return Settings.Optional(std::string("character.running.") + Name, 0); };
	FRates& Ground = Tuning.GroundRates;
	Ground.Acceleration = Own("acceleration").value_or(Unlimited);
	Ground.Braking = Own("braking").value_or(Ground.Acceleration);
	Ground.Turning = Own("turning").value_or(Ground.Acceleration);
	Ground.OverspeedBraking = Own("overspeed_braking").value_or(Ground.Braking);
	FRates& Air = Tuning.AirRates;
	Air.Acceleration = Own("air_acceleration").value_or(Ground.Acceleration);
	Air.Braking = Own("air_braking").value_or(Own("air_acceleration").value_or(Ground.Braking));
	Air.Turning = Own("air_turning").value_or(Own("air_acceleration").value_or(Ground.Turning));
	Air.OverspeedBraking = Own("overspeed_braking").value_or(Air.Braking);
	Tuning.RunSpeed = Settings.Number("character.run_speed", 0, 0);
	Tuning.AirControl = Own("air_control").value_or(1);
	Tuning.LockedBraking = Own("overspeed_braking").value_or(0);
	Tuning.StandingStart = Own("standing_start");
}

static void ReadAbilities(const FReader& Settings, FTuning& Tuning)
{
	const auto Jump = [&](const std::string& Path) { return Settings.JumpName(Tuning, "character." + Path); };
	const auto Own = [&](const std::string& Path) { return Settings.Optional("character." + Path, 0); };
	Tuning.JumpBuffer = Own("jump_buffer").value_or(0);
	Tuning.OnGround = {Tuning.Jumps[0].Name, Jump("moves.attack"), Jump("moves.dodge")};
	Tuning.OnWall = {Jump("walls.jump"), "", Jump("walls.dodge")};
	Tuning.AirAttack = Jump("moves.air_attack");
	Tuning.WallJumpReach = Own("walls.jump_reach").value_or(0);
	Tuning.WallSlideSpeed = Own("walls.slide_speed");
	Tuning.WallSlideTime = Own("walls.slide_time").value_or(0);

	FPogoTuning& Pogo = Tuning.Pogo;
	Pogo.Jump = Jump("pogo.jump");
	Pogo.Ticks = Own("pogo.ticks").value_or(Pogo.Ticks);
	Pogo.FloorScale = Own("pogo.floor_scale").value_or(Pogo.FloorScale);
	Pogo.WallScale = Own("pogo.wall_scale").value_or(Pogo.WallScale);
	Pogo.GlancingScale = Own("pogo.glancing_scale").value_or(Pogo.GlancingScale);
	Pogo.ChargeTime = Own("pogo.charge_time").value_or(Pogo.ChargeTime);
	Pogo.ChargeScale = Own("pogo.charge_scale").value_or(Pogo.ChargeScale);
	Pogo.MaxSpeed = Own("pogo.max_speed").value_or(Pogo.MaxSpeed);

	// Only the ground has coyote time without a rule of its own. Lists count from 1, and may have gaps.
	const double CoyoteTime = Own("coyote_time").value_or(0);
	Tuning.GroundCoyote = {CoyoteTime, 0, "", Tuning.OnGround};
	for (std::size_t Item = 1; Item <= Settings.Cells.size(); ++Item)
	{
		const std::string AirJump = Jump("air_jumps." + std::to_string(Item));
		if (!AirJump.empty()) Tuning.AirJumps.push_back(AirJump);

		const std::string Rule = "coyote." + std::to_string(Item) + ".";
		const std::string Mode = Plain(Settings.Text("character." + Rule + "mode"));
		if (Mode != "ground" && Mode != "wall") continue;
		FActions Actions = Mode == "wall" ? Tuning.OnWall : Tuning.OnGround;
		const char* const Names[NumButtons] = {"jump", "attack", "dodge"};
		for (std::size_t Button = 0; Button < Actions.size(); ++Button)
		{
			Actions[Button] = Settings.JumpName(Tuning, "character." + Rule + Names[Button], Actions[Button]);
		}
		FCoyote& Coyote = Mode == "wall" ? Tuning.WallCoyote : Tuning.GroundCoyote;
		Coyote.Duration = Own(Rule + "duration").value_or(CoyoteTime);
		Coyote.MinSpeed = Own(Rule + "min_speed").value_or(0);
		Coyote.PreJump = Jump(Rule + "pre_jump");
		Coyote.Actions = Actions;
	}
}

static FJumpTuning ReadJump(const FReader& Row)
{
	FJumpTuning Jump;
	Jump.Name = Row.Text("Jump");
	Jump.ReleaseSpeedScale = Row.Number("ReleaseSpeedScale", Jump.ReleaseSpeedScale);
	Jump.ReleaseSpeedCap = Row.Number("ReleaseSpeedCap", Jump.ReleaseSpeedCap);
	Jump.StickBoost = Row.Number("StickBoost", Jump.StickBoost);
	Jump.SteeringLock = Row.Number("SteeringLock", Jump.SteeringLock, 0);
	Jump.ChargeTime = Row.Number("ChargeTime", Jump.ChargeTime, 0);
	Jump.UnchargedScale = Row.Number("UnchargedScale", Jump.UnchargedScale, 0);
	FAimTuning& Aim = Jump.Aim;
	Aim.Mode = EAimMode(Row.Choice("AimMode", {"least_speed", "angle", "apex", "time"}));
	Aim.Angle = Row.Number("AimAngle", Aim.Angle, -90, 90);
	Aim.Apex = Row.Number("AimApex", Aim.Apex, 0);
	Aim.Time = Row.Number("AimTime", Aim.Time, Epsilon, 1000);
	Aim.GravityScale = Row.Number("AimGravityScale", Aim.GravityScale, Epsilon);
	Aim.MaxSpeed = Row.Number("AimMaxSpeed", Aim.MaxSpeed, 0);
	return Jump;
}

static void AddPhase(const FReader& Row, double AirControl, FJumpTuning& Jump)
{
	FPhase Phase;
	Phase.Name = Row.Text("Name");
	Phase.Animation = Row.Text("Animation");
	if (Jump.Phases.empty()) Jump.LaunchSpeed = Row.Needed("LaunchSpeed");
	else Phase.LaunchSpeed = Row.Optional("LaunchSpeed");
	Phase.ForwardSpeed = Row.Optional("ForwardSpeed");
	Phase.SideSpeed = Row.Optional("SideSpeed");
	Phase.GravityScale = Row.Number("GravityScale", 1);
	Phase.ReleasedGravityScale = Row.Number("ReleasedGravityScale", Phase.GravityScale);
	Phase.AirControl = AirControl * Row.Number("AirControl", Phase.ForwardSpeed || Phase.SideSpeed ? 0 : 1, 0);
	Phase.Duration = Row.Number("Duration", Phase.Duration, 0);
	Phase.UntilSpeed = Row.Number("UntilSpeed", Phase.UntilSpeed);
	Phase.bEndsOnRelease = Row.Flag("EndsOnRelease");
	Phase.MinDuration = Row.Number("MinDuration", 0, 0);
	if (Row.Flag("Hang"))
	{
		Phase.LaunchSpeed = Phase.ForwardSpeed = Phase.SideSpeed = 0.0;
		Phase.GravityScale = Phase.ReleasedGravityScale = Phase.AirControl = 0;
	}
	Jump.Phases.push_back(Phase);
}

static void AddCue(const FReader& Row, FJumpTuning& Jump)
{
	const EMoment On = EMoment(Row.Choice("On", {"launch", "apex", "land", "time"}));
	Jump.Cues.push_back({Row.Text("Cue"), Row.Text("Surface"), On, On == EMoment::Time ? Row.Number("Time", 0, 0) : 0});
}

static void SetTangents(const FReader& Row, std::vector<FCurveKey>& Keys, std::size_t Index)
{
	enum { Auto, Flat, Linear, Free, Broken };
	const auto Slope = [](const FCurveKey& From, const FCurveKey& To) { return (To.Height - From.Height) / (To.Time - From.Time); };
	FCurveKey& Key = Keys[Index];
	const bool bFirst = Index == 0, bLast = Index + 1 == Keys.size();
	const double Before = bFirst ? Slope(Key, Keys[1]) : Slope(Keys[Index - 1], Key);
	const double After = bLast ? Before : Slope(Key, Keys[Index + 1]);
	const int Mode = Row.Choice("Tangent", {"auto", "flat", "linear", "free", "broken"});
	if (Mode == Free || Mode == Broken)
	{
		Key.ArriveSpeed = Row.Needed("Speed");
		Key.LeaveSpeed = Mode == Broken ? Row.Needed("LeaveSpeed") : Key.ArriveSpeed;
	}
	else if (Mode == Linear)
	{
		Key.ArriveSpeed = Before;
		Key.LeaveSpeed = After;
	}
	else if (Mode != Flat && !bFirst && !bLast && Before * After > 0)
	{
		// A cubic stays between its ends while neither tangent is more than three times as steep as its chord.
		const double Steepest = 3 * std::min(std::abs(Before), std::abs(After));
		Key.ArriveSpeed = Key.LeaveSpeed = std::clamp(Slope(Keys[Index - 1], Keys[Index + 1]), -Steepest, Steepest);
	}
}

/** The first of the highest points. A curve has none if it never rises, or is still rising at its last key. */
static void FindApex(FJumpTuning& Jump)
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

static void ReadCurve(const std::vector<const FReader*>& Rows, FJumpTuning& Jump)
{
	for (const FReader* Row : Rows)
	{
		const FCurveKey Key{Row->Needed("Time"), Row->Needed("Height"), 0, 0};
		if (Jump.Keys.empty() && (Key.Time != 0 || Key.Height != 0)) return Row->Fail("Time", "and Height must start at 0");
		if (!Jump.Keys.empty() && Key.Time <= Jump.Keys.back().Time) return Row->Fail("Time", "must be after the last key's");
		Jump.Keys.push_back(Key);
	}
	for (std::size_t Index = 0; Index < Rows.size(); ++Index) SetTangents(*Rows[Index], Jump.Keys, Index);
	Jump.LaunchSpeed = Jump.Keys[0].LeaveSpeed;
	FindApex(Jump);
}

enum EPart { RemarkPart, JumpPart, PhasePart, KeyPart, EventPart, SettingPart };

struct FEntry
{
	FReader Row;
	int Part;
	double Order;
};

static FJumpTuning ReadWholeJump(const FReader& Row, const std::vector<FEntry>& Parts, double AirControl)
{
	FJumpTuning Jump = ReadJump(Row);
	std::vector<const FReader*> Keys;
	for (const FEntry& Entry : Parts)
	{
		if (Entry.Part == PhasePart) AddPhase(Entry.Row, AirControl, Jump);
		else if (Entry.Part == EventPart) AddCue(Entry.Row, Jump);
		else Keys.push_back(&Entry.Row);
	}
	if (Jump.Phases.empty() && Keys.size() >= 2) ReadCurve(Keys, Jump);
	else if (Jump.Phases.empty() || !Keys.empty()) Row.Fail("Jump", "needs either phases, or two keys or more");
	return Jump;
}

/** By Order. Ties keep the table's order, and a blank counts as the number of the row of its kind before it. */
static std::vector<FEntry> SortedEntries(const std::vector<FCells>& Rows, std::string& OutError)
{
	std::vector<FEntry> Entries;
	std::map<std::pair<int, std::string>, double> Orders;
	for (const FCells& Cells : Rows)
	{
		FReader Row{Cells, "", &OutError};
		Row.Place = "row " + Row.Text("Row") + ": ";
		const int Part = Row.Choice("Part", {"", "jump", "phase", "key", "event", "setting"});
		if (Part == RemarkPart && !(Row.Text("Jump") + Row.Text("Name")).empty()) Row.Fail("Part", "is missing");
		if (Part != RemarkPart && Part != SettingPart && Row.Text("Jump").empty()) Row.Fail("Jump", "is missing");
		double& Order = Orders[{Part, Part == JumpPart ? "" : Row.Text("Jump")}];
		Order = Row.Number("Order", Order);
		Entries.push_back({Row, Part, Order});
	}
	std::stable_sort(Entries.begin(), Entries.end(), [](const FEntry& A, const FEntry& B) { return A.Order < B.Order; });
	return Entries;
}
}

std::optional<Hangtime::FTuning> Hangtime::LoadTuning(const std::vector<FCells>& Rows, std::string& OutError)
{
	using namespace Loading;
	OutError.clear();
	FReader Settings{{}, "the setting ", &OutError};
	std::vector<FReader> Jumps;
	std::map<std::string, std::vector<FEntry>> Parts;
	for (const FEntry& Entry : SortedEntries(Rows, OutError))
	{
		if (Entry.Part == SettingPart) Settings.Cells[Entry.Row.Text("Name")] = "'" + Entry.Row.Text("Value");
		else if (Entry.Part == JumpPart) Jumps.push_back(Entry.Row);
		else if (Entry.Part != RemarkPart) Parts[Entry.Row.Text("Jump")].push_back(Entry);
	}
	if (Jumps.empty() && OutError.empty()) OutError = "the table has no jump";

	FTuning Tuning;
	ReadPhysics(Settings, Tuning);
	ReadRunning(Settings, Tuning);
	for (const FReader& Row : Jumps)
	{
		if (Tuning.Find(Row.Text("Jump"))) Row.Fail("Jump", "is there twice");
		Tuning.Jumps.push_back(ReadWholeJump(Row, Parts[Row.Text("Jump")], Tuning.AirControl));
	}
	for (const auto& Named : Parts)
	{
		if (!Named.second.empty()) Named.second[0].Row.JumpName(Tuning, "Jump");
	}
	if (OutError.empty()) ReadAbilities(Settings, Tuning);
	if (!OutError.empty()) return std::nullopt;
	return Tuning;
}
