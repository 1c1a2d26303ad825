#include <QTest>

#include <atomic>
#include <thread>

#include "core/live/ordered_pool.h"
#include "tests/support/suite.h"

namespace plab::testing {

class OrderedPoolTest : public QObject {
    Q_OBJECT

private slots:
    void thePoolDeliversInOrderWhateverFinishesFirst() {
        std::atomic<bool> secondIsDone = false;
        std::vector<std::size_t> delivered;
        runInOrder(
            100, 3,
            [&](std::size_t index, const ProgressCallback&) {
                while (index == 0 && !secondIsDone) {
                    std::this_thread::yield();
                }
                if (index == 1) {
                    secondIsDone = true;
                }
                return index;
            },
            [&](std::size_t, std::size_t result) { delivered.push_back(result); });
        QCOMPARE(delivered.size(), 100U);
        QVERIFY(std::ranges::is_sorted(delivered));
    }

    void aFailingJobStopsThePool() {
        std::atomic<int> started = 0;
        const auto job = [&](std::size_t index, const ProgressCallback&) {
            ++started;
            return index == 5 ? throw InputError("fifth") : index;
        };
        QCOMPARE(errorFrom([&] { runInOrder(100'000, 2, job, [](std::size_t, std::size_t) {}); }), "fifth");
        CHECK_BELOW(started.load(), 100);
    }
};

PLAB_SUITE(OrderedPoolTest)

}  // namespace plab::testing

#include "ordered_pool_test.moc"
