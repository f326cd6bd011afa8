#include "app/output/audit/html_report.h"

#include "app/output/audit/finding_json.h"
#include "app/output/code_frame.h"
#include "app/output/html_page.h"

namespace vtc::output {

void write_audit_html(TextWriter& out, const audit::Report& report, const FileSource& files) {
  Buffer data(out.arena());
  JsonWriter json(out.arena(), data);
  json.begin_object().key("files").begin_array();
  Arena scratch;
  for (const audit::FileReport& file : report.files) {
    scratch.reset();
    Sources sources(files, scratch);
    write_file_members(json.begin_object(), file, sources);
    json.key("frames").begin_array();
    for (const audit::Finding& finding : file.findings) {
      TextWriter frame(scratch, false);
      write_code_frame(frame, sources.lines(file.file), finding.place.span, Style::plain);
      json.string(frame.view());
    }
    json.end_array().end_object();
  }
  json.end_array().end_object();
  write_html_page(out.buffer(), HtmlPage::audit, data.view());
}

}  // namespace vtc::output
