// Exits with 42 if standard input is a lake in the exact format, and with 43 if not.
#include <algorithm>
#include <iostream>
#include <regex>
#include <string>

static bool read_line(std::string& line) { return std::getline(std::cin, line) && !std::cin.eof(); }

static bool is_valid() {
    std::string line;
    std::smatch header;
    const std::regex format("([1-9][0-9]{0,3}) ([1-9][0-9]{0,3})");
    if (!read_line(line) || !std::regex_match(line, header, format)) return false;
    const size_t rows = std::stoul(header[1]), cols = std::stoul(header[2]);
    if (rows > 1500 || cols > 1500) return false;

    long swans = 0;
    for (size_t row = 0; row < rows; row++) {
        if (!read_line(line) || line.size() != cols) return false;
        if (line.find_first_not_of(".XL") != std::string::npos) return false;
        swans += std::count(line.begin(), line.end(), 'L');
    }
    return swans == 2 && std::cin.peek() == EOF;
}

int main() {
    std::ios::sync_with_stdio(false);
    return is_valid() ? 42 : 43;
}
