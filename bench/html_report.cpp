#include "bench/html_report.h"

#include <zlib.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "app/output/html_page.h"
#include "bench/json_report.h"
#include "bench/runtime/measurement_json.h"

namespace vtc::bench {
namespace {

// zlib's format, in base 64.
std::string packed(std::string_view text) {
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const Bytef*, 6, 8>>;
  uLongf size = compressBound(text.size());
  std::vector<Bytef> bytes(size);
  compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size());
  return {Base64(bytes.data()), Base64(bytes.data() + size)};
}

void write_packed_template(output::JsonWriter& json, const TemplateReport& entry) {
  json.begin_object().key("file").string(entry.file);
  for (const Version& version : versions) write_summed_figures(json, version, entry.compiled[version.index].figures);
  write_tally(json, "differences", entry.differences);
  if (!entry.runtime.status.empty()) {
    write_measurement_outline(json.key("runtime").begin_object(), entry.runtime);
    if (const auto& change = entry.runtime.changes.front()) {
      json.key("updateVerdict").string(name_of(change->ratios[update_operation].verdict));
    }
    json.end_object();
  }
  json.key("packed").code(packed(entry.record)).end_object();
}

}  // namespace

void write_html_report(Buffer& out, const Report& report, Arena& arena) {
  Buffer data(arena);
  output::JsonWriter json(arena, data);
  write_json_report(json, report, write_packed_template);
  output::write_html_page(out, output::HtmlPage::bench, data.view());
}

}  // namespace vtc::bench
