// Exits with 42 if standard input is a garden in the exact format, and with 43 if not.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <regex>
#include <string>

int main() {
    const int VALID = 42, INVALID = 43;
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const std::string first_line = text.substr(0, text.find('\n') + 1);
    const std::string side = "([2-9]|[1-4][0-9]|50) ";
    std::smatch header;
    if (!std::regex_match(first_line, header, std::regex(side + side + "([1-5]) ([1-5])\n"))) {
        return INVALID;
    }
    const size_t rows = std::stoul(header[1]), cols = std::stoul(header[2]);
    const std::string grid = text.substr(first_line.size());
    if (grid.size() != 2 * rows * cols) return INVALID;
    for (size_t cell = 0; cell < rows * cols; cell++) {
        const char digit = grid[2 * cell], after = (cell + 1) % cols == 0 ? '\n' : ' ';
        if (digit < '0' || digit > '2' || grid[2 * cell + 1] != after) return INVALID;
    }
    const long sites = std::count(grid.begin(), grid.end(), '2');
    return std::stoi(header[3]) + std::stoi(header[4]) <= sites && sites <= 10 ? VALID : INVALID;
}
