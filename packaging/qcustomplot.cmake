# Gives the target QCustomPlotQt6::QCustomPlotQt6, from a package or from QCustomPlot's two source files.
set(POSTERIORLAB_QCUSTOMPLOT_DIR "" CACHE PATH "A folder with qcustomplot.h and qcustomplot.cpp, to use in place of a package")

if(POSTERIORLAB_QCUSTOMPLOT_DIR)
    add_library(qcustomplot STATIC ${POSTERIORLAB_QCUSTOMPLOT_DIR}/qcustomplot.cpp ${POSTERIORLAB_QCUSTOMPLOT_DIR}/qcustomplot.h)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON CXX_STANDARD 17 POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
    target_include_directories(qcustomplot SYSTEM PUBLIC ${POSTERIORLAB_QCUSTOMPLOT_DIR})
    target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
    return()
endif()

# Plain "QCustomPlot" is the Qt 5 build, which links and then aborts.
find_package(QCustomPlotQt6 QUIET)
if(NOT QCustomPlotQt6_FOUND)
    message(FATAL_ERROR "QCustomPlot for Qt 6 was not found. Install its package, or unpack its source "
        "and configure with -DPOSTERIORLAB_QCUSTOMPLOT_DIR=FOLDER.")
endif()
