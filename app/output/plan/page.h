#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/output/table.h"
#include "app/output/text_writer.h"
#include "migration/plan/plan.h"

// One application's page, and the three ways to write it. In its sentences, code stands between backticks.
namespace vtc::output {

struct PageSection {
  std::string title;
  std::vector<std::string> paragraphs;
  Table table;  // Without a title. Its note is the section's last paragraph.
  std::vector<plan::Step> steps;
};

struct Page {
  std::string title;
  std::string summary;
  std::vector<PageSection> sections;
};

void write_page_text(TextWriter& out, const Page& page);
void write_page_markdown(TextWriter& out, const Page& page);
// One file that needs neither a network nor a script.
void write_pages_html(TextWriter& out, std::span<const Page> pages);

}  // namespace vtc::output
