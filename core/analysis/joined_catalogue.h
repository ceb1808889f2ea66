#pragma once

#include "core/formats/catalogue.h"
#include "core/formats/survey.h"

namespace verdet {

/// A published catalogue, matched to a survey's sources.
struct JoinedCatalogue {
    /// Throws formats::FormatError.
    JoinedCatalogue(const std::filesystem::path& path, const formats::Survey& survey, formats::JoinOptions how,
                    const Control& control = {});

    /// The published Faraday depths of a source's components, the brightest first.
    std::vector<double> depths_rad_m2(std::size_t source) const;
    /// A sentence on how many sources were found.
    QString summary() const;

    formats::JoinOptions options;
    formats::Catalogue catalogue;
    formats::CatalogueJoin matches;
    Table columns;
};

}  // namespace verdet
