#include "core/io/text/json_writing.h"
#include "core/plots/tabs.h"
#include "tests/support/nearest_mean.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/widgets/typed_values.h"

namespace plab::testing {

class PlainClassifierTest : public QObject {
    Q_OBJECT

    static Snapshot trainedToEnd(Trainer& trainer) {
        return trainer.advanceTo(trainer.stepsAt(lastTick), neverCancel);
    }
    static TrainingSetPtr samplesOfPair() {
        return std::make_shared<const TrainingSet>(drawTrainingSet(dataSpec(example("pair"))));
    }
    static double farthestFromTruth(const Snapshot& trained) {
        const TruthPtr truth = truthOf(example("pair"));
        const Matrix inputs = toPoints({-2, -0.5, 0, 0.5, 2});
        return (trained.model->predict(inputs) - truth->predictor()(inputs)).cwiseAbs().maxCoeff();
    }

private slots:
    void aTextIsTypedReadAndWrittenAsItIs() {
        const Settings<NearestMeanOptions> settings = NearestMeanOptions::settings();
        NearestMeanOptions options;
        settings[0].set(options, typedSetting("1,5 <b>None", settings[0].info));
        const Json written = withSettings(Json::object(), settings, options);
        QVERIFY(written == Json({{"sharpness", "1,5 <b>None"}}));
        NearestMeanOptions read;
        ObjectReader(written, "").read(settings, read);
        QVERIFY(read == options);
        const Json number{{"sharpness", 3}};
        CHECK_CONTAINS(errorFrom([&] { ObjectReader(number, "").read(settings, read); }), "one line of text");
    }

    void everyTabShowsIt() {
        WindowDriver user(example("pair"), [](const TrainingSpec& spec, TrainingSetPtr data) {
            return NearestMeanOptions().makeTrainer(std::move(data), spec.weights);
        });
        for (const TabInfo& tab : tabList()) {
            if (!tab.has(TabControl::Sweep)) {
                user.session().setPlot(tab.plot);
                QVERIFY(user.finish());
                QCOMPARE(user.message(), "");
                CHECK_BELOW(valueOf(user.session().view()->scores.networks[0].posteriorRms), 0.02);
            }
        }
        // Its diagram joins the input to both outputs.
        QVERIFY(user.panel("network").curves.size() >= 2);
    }

    void anEnsembleIsMadeOfIt() {
        const CopyTrainer copier{1, [](std::span<const Repeat> repeats, const ProgressCallback&) {
                                     return std::vector{trainedToEnd(*NearestMeanOptions().makeTrainer(
                                         repeats[0].data, repeats[0].seed))};
                                 }};
        const Snapshot ensemble = trainedToEnd(*EnsembleOptions().trainCopies(copier, samplesOfPair(), {}));
        QCOMPARE(ensemble.progress, "10 of 10 members");
        CHECK_BELOW(farthestFromTruth(ensemble), 0.03);
    }

    void aRecalibrationRepairsIt() {
        const TrainingSetPtr data = samplesOfPair();
        const Snapshot tooSure = trainedToEnd(*NearestMeanOptions{"xxxx"}.makeTrainer(data, {}));
        CHECK_BELOW(0.2, farthestFromTruth(tooSure));
        const WrapperData known{2, data->priors,
                                worldSamples(worldSpec(example("pair"), 20'000), Purpose::HeldOut),
                                data->priors};
        CHECK_BELOW(farthestFromTruth(RecalibratedOptions().derive({tooSure}, known)), 0.03);
    }

    void referencesFollowARenamingByPath() {
        const DocumentContents contents = exampleContents(
            "pair", {"networks=[{'name': 'A'}, {'kind': 'ensemble', 'of': 'A'}]", "view.network=A",
                     "sweep.vary=[{'path': 'networks.A.step', 'values': [0.1]}]", "networks.A.name=B",
                     "networks.B.step=0.02"});
        QVERIFY(*membersOf(contents.experiment.networks[1]) == std::vector<std::string>{"B"});
        QCOMPARE(contents.view.network, "B");
        QCOMPARE(contents.experiment.sweep.vary[0].path, "networks.B.step");
    }
};

PLAB_SUITE(PlainClassifierTest)

}  // namespace plab::testing

#include "plain_classifier_test.moc"
