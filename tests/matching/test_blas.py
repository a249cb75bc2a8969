from concurrent.futures import ThreadPoolExecutor

from threadpoolctl import threadpool_info, threadpool_limits

from lingbot_map.matching.blas import one_thread


def fewest_threads():
    return min(pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas")


def test_the_hosts_setting_returns_when_the_last_user_leaves():
    with threadpool_limits(2, "blas"):
        with one_thread:
            with one_thread:
                assert fewest_threads() == 1
            assert fewest_threads() == 1
        assert fewest_threads() == 2


def test_it_works_from_any_thread():
    def inside():
        with one_thread:
            return fewest_threads()

    with threadpool_limits(2, "blas"), ThreadPoolExecutor(1) as pool:
        assert pool.submit(inside).result() == 1
