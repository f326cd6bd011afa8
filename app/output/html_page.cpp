#include "app/output/html_page.h"

namespace vtc::output {
namespace {

#include "report_assets.inc"

// Only `<` can end a script element or start a comment in it, and JSON holds one only inside a string.
void append_script_data(Buffer& out, std::string_view json) {
  for (std::size_t found = json.find('<'); found != std::string_view::npos; found = json.find('<')) {
    out << json.substr(0, found) << "\\u003c";
    json.remove_prefix(found + 1);
  }
  out << json;
}

}  // namespace

void write_html_head(Buffer& out, std::string_view title_markup) {
  out << "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      << "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      << "<title>" << title_markup << "</title>\n<style>" << report_styles << "</style>\n";
}

void write_html_page(Buffer& out, HtmlPage page, std::string_view json) {
  const std::string_view name = page == HtmlPage::bench ? "bench" : "audit";
  write_html_head(out, page == HtmlPage::bench ? "vtc bench report" : "vtc audit report");
  out << "<body data-report=\"" << name << "\">\n<noscript>This report needs JavaScript.</noscript>\n"
      << R"(<script type="application/json" id="data">)";
  append_script_data(out, json);
  out << "</script>\n<script type=\"module\">" << report_script << "</script>\n</body>\n</html>\n";
}

}  // namespace vtc::output
