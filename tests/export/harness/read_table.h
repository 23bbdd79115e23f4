// Reads the exported CSV, as Unreal's importer would.

#pragma once

#include <fstream>
#include <iterator>
#include <map>
#include <vector>

inline std::vector<std::map<std::string, std::string>> ReadTable(const std::string& Path)
{
	std::ifstream File(Path, std::ios::binary);
	const std::string Text(std::istreambuf_iterator<char>(File), {});
	std::vector<std::vector<std::string>> Lines{{""}};
	bool bQuoted = false;
	for (std::size_t At = 3; At < Text.size(); ++At) // After the byte-order mark.
	{
		if (Text[At] == '"' && bQuoted && Text[At + 1] == '"') Lines.back().back() += Text[At++];
		else if (Text[At] == '"') bQuoted = !bQuoted;
		else if (bQuoted || (Text[At] != ',' && Text[At] != '\r' && Text[At] != '\n')) Lines.back().back() += Text[At];
		else if (Text[At] == ',') Lines.back().emplace_back();
		else if (Text[At] == '\n') Lines.push_back({""});
	}
	std::vector<std::map<std::string, std::string>> Rows;
	for (std::size_t Line = 1; Line + 1 < Lines.size(); ++Line)
	{
		Rows.emplace_back();
		for (std::size_t Cell = 0; Cell < Lines[0].size(); ++Cell) Rows.back()[Lines[0][Cell]] = Lines[Line].at(Cell);
	}
	return Rows;
}
