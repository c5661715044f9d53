import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lambdas, a record and an ArrayList, in a program that is small enough for a microcontroller. */
public class Modern {
    record Reading(String sensor, int value) {}

    public static void main(String[] args) {
        List<Reading> readings = new ArrayList<>();
        for (int i = 1; i <= 6; i++) {
            readings.add(new Reading(i % 2 == 0 ? "left" : "right", i * 37 % 10));
        }
        int threshold = 3;
        readings.removeIf(reading -> reading.value() < threshold);
        Function<Reading, String> sensor = Reading::sensor;
        readings.forEach(reading -> System.out.println(sensor.apply(reading) + ": " + reading));
        System.out.println(readings.indexOf(new Reading("left", 8)));
        System.out.println(readings.get(0).hashCode() == new Reading("right", 7).hashCode());
    }
}
