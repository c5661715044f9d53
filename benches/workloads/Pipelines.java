import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lambdas and streams: mapping, filtering, grouping, sorting and many short pipelines. */
public class Pipelines {
    static final class Order {
        final String customer;
        final int quantity;
        final double price;

        Order(int number) {
            int noise = number * 1103515245 + 12345 >>> 8;
            customer = "c" + noise % 200;
            quantity = 1 + noise / 200 % 9;
            price = noise / 1800 % 400 / 4.0;
        }

        double total() {
            return quantity * price;
        }
    }

    static long report(List<Order> orders, int least) {
        Predicate<Order> large = order -> order.quantity >= least;
        Map<String, Integer> quantities = orders.stream()
                .filter(large.or(order -> order.price > 90))
                .collect(Collectors.groupingBy(order -> order.customer,
                        Collectors.summingInt(order -> order.quantity)));
        String best = quantities.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .limit(10)
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(","));
        double revenue = orders.stream().filter(large).mapToDouble(Order::total).sum();
        return best.hashCode() + (long) revenue + orders.stream().map(order -> order.customer).distinct().count();
    }

    static long numbers(int limit) {
        long primes = IntStream.range(2, limit)
                .filter(n -> IntStream.rangeClosed(2, (int) Math.sqrt(n)).noneMatch(divisor -> n % divisor == 0))
                .count();
        Function<Integer, Integer> square = n -> n * n;
        List<Integer> values = Stream.iterate(1, n -> n + 1)
                .limit(limit / 4)
                .flatMap(n -> Stream.of(n, -n, 2 * n))
                .map(square.andThen(n -> n % 1000))
                .collect(Collectors.toList());
        return primes + values.stream().reduce(0, Integer::sum);
    }

    public static void main(String[] args) {
        List<Order> orders = IntStream.range(0, 4000).mapToObj(Order::new).collect(Collectors.toList());
        long check = 0;
        for (int round = 0; round < 60; round++) {
            check = 31 * check + report(orders, round % 5) + numbers(2000 + round);
        }
        System.out.println(check);
    }
}
