wayglass_module(base PUBLIC Qt6::Core PRIVATE TBB::tbb)
wayglass_module(model USES base PRIVATE Boost::headers)
# SQLCipher must precede GDAL, which brings plain SQLite with the same symbols.
wayglass_module(store USES model PRIVATE PkgConfig::sqlcipher PkgConfig::zstd Boost::headers)
wayglass_module(io USES store PRIVATE PkgConfig::sqlcipher Qt6::Gui GDAL::GDAL FastFloat::fast_float PkgConfig::uchardet Boost::headers
    hwy::hwy pugixml::pugixml simdjson::simdjson)
wayglass_module(learn USES base PRIVATE Eigen3::Eigen Spectra::Spectra hwy::hwy PkgConfig::igraph PkgConfig::xgboost)
wayglass_module(people USES store)
wayglass_module(privacy USES people)
wayglass_module(analysis USES model learn privacy PRIVATE Eigen3::Eigen hwy::hwy Boost::headers APART ${analyses})
wayglass_module(simulate USES base)
wayglass_module(tasks USES analysis io privacy simulate)
set(READS_BY_SCHEMA ON)
wayglass_module(views NAME numbers USES tasks APART ${analyses})

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    # Matrix and vector kernels are several times slower unless their temporaries are inlined into registers.
    target_compile_options(wayglass_learn PRIVATE -O2 -fno-sanitize-address-use-after-scope)
endif()
