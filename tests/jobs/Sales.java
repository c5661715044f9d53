// release: 21
// no-rom: it has no keep-rules
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summarizingDouble;

import java.text.Collator;
import java.text.MessageFormat;
import java.text.Normalizer;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Parses a journal with a pattern, and writes a report for people to read. */
public class Sales {
    sealed interface Entry permits Sale, Refund {}

    record Sale(String town, double amount) implements Entry {}

    record Refund(double amount) implements Entry {}

    static final Pattern LINE = Pattern.compile(
            "(?m)^(?<kind>sale|refund) +(?<town>\\p{L}+) +(?<amount>\\d+\\.\\d\\d)$");

    public static void main(String[] args) throws Exception {
        var towns = List.of("Zug", "\u00c9vora", "Essen", "Aarhus");
        var random = new Random(2);
        var journal = new StringBuilder();
        for (int i = 0; i < 5000; i++) {
            journal.append("%-7s%s %8.2f%n".formatted(i % 25 == 0 ? "refund" : "sale",
                    towns.get(random.nextInt(4)), random.nextInt(50_000) / 100.0));
        }
        List<Entry> entries = LINE.matcher(journal).results().<Entry>map(match -> {
            double amount = Double.parseDouble(match.group("amount"));
            return match.group("kind").equals("sale") ? new Sale(match.group("town"), amount) : new Refund(amount);
        }).toList();
        double net = entries.stream().mapToDouble(entry -> switch (entry) {
            case Sale(var town, var amount) -> amount;
            case Refund(var amount) -> -amount;
        }).sum();
        System.out.printf("net %,.2f; first %s%n", net, entries.getFirst());

        entries.stream().filter(Sale.class::isInstance).map(Sale.class::cast)
                .collect(groupingBy(Sale::town, () -> new TreeMap<>(Collator.getInstance(Locale.US)),
                        summarizingDouble(Sale::amount)))
                .forEach((town, sales) -> System.out.printf("%-8s%6d %9.2f%n",
                        Normalizer.normalize(town, Normalizer.Form.NFD).replaceAll("\\p{M}", ""),
                        sales.getCount(), sales.getAverage()));
        String summary = "{0,choice,0#No entries|1#One entry|1<{0,number,integer} entries}, {1,number,percent} refunds";
        System.out.println(MessageFormat.format(summary, entries.size(), 0.04));
        System.out.println(NumberFormat.getCurrencyInstance(Locale.US).format(net)
                + " or " + String.format(Locale.GERMANY, "%,.2f", net));
        System.out.println(NumberFormat.getInstance(Locale.US).parse("12,345.5 left"));
    }
}
