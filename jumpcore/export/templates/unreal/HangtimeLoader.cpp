#include "HangtimeLoader.h"

#include "HangtimeCurve.h"  %% curves

#include <algorithm>
#include <locale>
#include <sstream>
#include <utility>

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

using FKeys = std::initializer_list<std::string>;

/** Reads a row's cells, or the settings, and keeps the first fault. */
struct FReader
{
	FCells Cells;
	std::string Place;
	std::string* Error;
	const FTuning* Tuning;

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

	double Parse(const std::string& Key, const std::string& Cell) const
	{
		std::istringstream Stream(Cell);
		Stream.imbue(std::locale::classic());
		double Value = 0;
		if (!(Stream >> Value) || !Stream.eof()) Fail(Key, "must be a number with a decimal point, not " + Cell);
		return Value;
	}

	/** Its place among the options. A blank is the first. */
	int Choice(const std::string& Key, FKeys Options) const
	{
		const std::string Cell = Plain(Text(Key));
		int Index = 0;
		for (const std::string& Option : Options)
		{
			if (Cell.empty() || Cell == Plain(Option)) return Index;
			++Index;
		}
		Fail(Key, "cannot be " + Text(Key));
		return 0;
	}

	bool Flag(const std::string& Key) const { return Choice(Key, {"false", "true", "no", "yes", "0", "1"}) % 2 == 1; }

	/** The first of these keys whose cell is not blank. Each Read leaves its target alone if there is none. */
	std::string First(FKeys Keys) const
	{
		const auto Found = std::find_if(Keys.begin(), Keys.end(), [&](const auto& Key) { return !Text(Key).empty(); });
		return Found == Keys.end() ? "" : *Found;
	}

	template <typename NumberType>
	void Read(NumberType& Target, FKeys Keys, double Least, double Most) const
	{
		const std::string Key = First(Keys);
		if (Key.empty()) return;
		const double Value = Parse(Key, Text(Key));
		if (Value < Least || Value > Most) Fail(Key, "is out of range: " + Text(Key));
		else Target = static_cast<NumberType>(Value);
	}

	void Read(bool& Target, FKeys Keys) const { Target = First(Keys).empty() ? Target : Flag(First(Keys)); }
	void Read(std::string& Target, FKeys Keys) const { Target = Text(First(Keys)); }

	void ReadJump(std::string& Target, FKeys Keys) const
	{
		Read(Target, Keys);
		if (!Target.empty() && !Tuning->Find(Target)) Fail(First(Keys), "names a jump that is not in the table: " + Target);
	}

	template <typename EnumType>
	void ReadChoice(EnumType& Target, const std::string& Key, FKeys Options) const
	{
		if (!Text(Key).empty()) Target = static_cast<EnumType>(Choice(Key, Options));
	}

	void Require(const std::string& Key) const
	{
		if (Text(Key).empty()) Fail(Key, "is missing");
	}

	double Needed(const std::string& Key) const
	{
		Require(Key);
		return Parse(Key, Text(Key));
	}

	/** The keys of a list's items. They count from 1, and may have gaps. */
	std::vector<std::string> Items(const std::string& List, const std::string& Ending = "") const
	{
		std::vector<std::string> Found;
		for (std::size_t Item = 1; Item <= Cells.size(); ++Item)
		{
			const std::string Key = List + "." + std::to_string(Item);
			if (!Text(Key + Ending).empty()) Found.push_back(Key);
		}
		return Found;
	}

	/** Whether a cell holds this flag, number or word. A blank flag is False. */
	bool Is(const std::string& Key, const std::string& Wanted) const
	{
		if (Wanted == "False" || Wanted == "True") return Flag(Key) == (Wanted == "True");
		return Wanted[0] <= '9' ? Parse(Key, Text(Key)) == Parse(Key, Wanted) : Plain(Text(Key)) == Plain(Wanted);
	}

	bool Differs(const std::string& Key, const std::string& Usual) const
	{
		return !Text(Key).empty() && (Usual.empty() || !Is(Key, Usual));
	}

	/** Fails if one of these cells, or an item of one of these lists, asks for a part that the code lacks. */
	void Refuse(const std::string& Part, FKeys Keys, const std::string& Usual = "") const
	{
		for (const auto& Cell : Cells)
		{
			const auto Names = [&](const std::string& Key) { return (Cell.first + ".").rfind(Key + ".", 0) == 0; };
			if (!std::any_of(Keys.begin(), Keys.end(), Names) || !Differs(Cell.first, Usual)) continue;
			Fail(Cell.first, "needs code that is not here: " + Part + ". Export all of the files again.");
		}
	}
};

static void ReadSettings(FReader& Row, FTuning& Tuning)
{
	if (Row.Text("units") != "cm") Row.Fail("units", "must be cm; export the table for Unreal");
	Row.Cells["Jump"] = "'" + Tuning.Jumps[0].Name;
	%% hook load
	«structs.loader("Tuning", "Tuning", parts) | join("\n\t")»
	if (Tuning.Integrator == EIntegrator::Exact) Row.Refuse("exact", {"engine.integrator"});  %% not exact
	%% if drag
	%% set names = (profiles.items() | sort(attribute="1.rigid") | map("first") | map("tojson") | join(", "))
	Tuning.bRigid = Row.Choice("profile", {«names | wordwrap(70, wrapstring="\n\t\t")»})
		>= «profiles.values() | rejectattr("rigid") | list | length»; // The rigid bodies come last.
	%% endif
}

static void AddPhase(FReader Row, FJumpTuning& Jump)
{
	if (Jump.Phases.empty()) // The first launch speed is the jump's own.
	{
		Row.Require("LaunchSpeed");
		«structs.first_launch()»
		Row.Cells.erase("LaunchSpeed");
	}
	FPhase& Phase = Jump.Phases.emplace_back();
	«structs.loader("Phase", "Phase", parts) | join("\n\t")»
	if (Row.Text("AirControl").empty() && (Phase.ForwardSpeed || Phase.SideSpeed)) Phase.AirControl = 0;  %% directed_phases
}

%% if cues
static void AddCue(const FReader& Row, FJumpTuning& Jump)
{
	FCue& Cue = Jump.Cues.emplace_back();
	«structs.loader("Cue", "Cue", parts) | join("\n\t")»
}

%% endif
%% if curves
static void ReadCurve(const std::vector<const FReader*>& Rows, FJumpTuning& Jump)
{
	for (const FReader* Row : Rows)
	{
		const FCurveKey Key{Row->Needed("Time"), Row->Needed("Height"), 0, 0};
		if (Jump.Keys.empty() && (Key.Time != 0 || Key.Height != 0)) return Row->Fail("Time", "and Height must start at 0");
		if (!Jump.Keys.empty() && Key.Time <= Jump.Keys.back().Time) return Row->Fail("Time", "must be after the last key's");
		Jump.Keys.push_back(Key);
	}
	for (std::size_t Index = 0; Index < Rows.size(); ++Index)
	{
		const FReader& Row = *Rows[Index];
		FCurveKey& Key = Jump.Keys[Index];
		const auto Mode = static_cast<ETangent>(Row.Choice("Tangent", {"auto", "flat", "linear", "free", "broken"}));
		if (Mode == ETangent::Auto || Mode == ETangent::Linear) FollowNeighbours(Jump.Keys, Index, Mode);
		else if (Mode != ETangent::Flat) Key.ArriveSpeed = Key.LeaveSpeed = Row.Needed("Speed");
		if (Mode == ETangent::Broken) Key.LeaveSpeed = Row.Needed("LeaveSpeed");
	}
	Jump.LaunchSpeed = Jump.Keys[0].LeaveSpeed;
	FindApex(Jump);
}

%% endif
enum EPart { RemarkPart, JumpPart, PhasePart, KeyPart, EventPart, SettingPart };

struct FEntry
{
	FReader Row;
	int Part;
	double Order;
};

static FJumpTuning ReadWholeJump(const FReader& Row, const std::vector<FEntry>& Entries)
{
	FJumpTuning Jump;
	«structs.loader("JumpTuning", "Jump", parts) | join("\n\t")»
	std::vector<const FReader*> Keys;
	for (const FEntry& Entry : Entries)
	{
		if (Entry.Part == PhasePart) AddPhase(Entry.Row, Jump);
		else if (Entry.Part == EventPart) «"AddCue(Entry.Row, Jump)" if cues else 'Entry.Row.Refuse("cues", {"Part"})'»;
		else Keys.push_back(&Entry.Row);
	}
	if (Jump.Phases.empty() && Keys.size() >= 2) «"ReadCurve(Keys, Jump)" if curves else 'Keys[0]->Refuse("curves", {"Part"})'»;
	else if (Jump.Phases.empty() || !Keys.empty()) Row.Fail("Jump", "needs either phases, or two keys or more");
	return Jump;
}

/** By Order. Ties keep the table's order, and a blank counts as the number of the row of its kind before it. */
static std::vector<FEntry> SortedEntries(const std::vector<FCells>& Rows, FReader Row)
{
	std::vector<FEntry> Entries;
	std::map<std::pair<int, std::string>, double> Orders;
	for (const FCells& Cells : Rows)
	{
		Row.Cells = Cells;
		Row.Place = "row " + Row.Text("Row") + ": ";
		const int Part = Row.Choice("Part", {"", "jump", "phase", "key", "event", "setting"});
		if (Part == RemarkPart && !(Row.Text("Jump") + Row.Text("Name")).empty()) Row.Fail("Part", "is missing");
		if (Part != RemarkPart && Part != SettingPart && Row.Text("Jump").empty()) Row.Fail("Jump", "is missing");
		double& Order = Orders[{Part, Part == JumpPart ? "" : Row.Text("Jump")}];
		Row.Read(Order, {"Order"}, -Unlimited, Unlimited);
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
	FTuning Tuning;
	FReader Settings{{}, "the setting ", &OutError, &Tuning};
	std::vector<FReader> Jumps;
	std::map<std::string, std::vector<FEntry>> OfJump;
	for (const FEntry& Entry : SortedEntries(Rows, Settings))
	{
		if (Entry.Part == SettingPart) Settings.Cells[Entry.Row.Text("Name")] = "'" + Entry.Row.Text("Value");
		else if (Entry.Part == JumpPart) Jumps.push_back(Entry.Row);
		else if (Entry.Part != RemarkPart) OfJump[Entry.Row.Text("Jump")].push_back(Entry);
	}
	if (Jumps.empty() && OutError.empty()) OutError = "the table has no jump";

	for (const FReader& Row : Jumps)
	{
		if (Tuning.Find(Row.Text("Jump"))) Row.Fail("Jump", "is there twice");
		Tuning.Jumps.push_back(ReadWholeJump(Row, OfJump[Row.Text("Jump")]));
	}
	for (const auto& [Name, Entries] : OfJump)
	{
		if (!Tuning.Find(Name)) Entries[0].Row.Fail("Jump", "names a jump that is not in the table: " + Name);
	}
	if (OutError.empty()) ReadSettings(Settings, Tuning);
	if (!OutError.empty()) return std::nullopt;
	%% if steering
	for (FJumpTuning& Jump : Tuning.Jumps)
	{
		for (FPhase& Phase : Jump.Phases) Phase.AirControl *= Tuning.AirControl;
	}
	%% endif
	return Tuning;
}
