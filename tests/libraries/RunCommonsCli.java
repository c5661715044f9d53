// library: libcommons-cli-java commons-cli.jar
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.HelpFormatter;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/** Commons CLI: parse a command line, refuse a bad one, and print the help. */
public class RunCommonsCli {
    public static void main(String[] args) throws ParseException {
        Options options = new Options().addOption("v", "verbose", false, "say more about what is going on ".repeat(4));
        options.addOption(Option.builder("D").numberOfArgs(2).valueSeparator().desc("set a property").build());
        options.addRequiredOption("o", "output", true, "where to write");
        CommandLine line = new DefaultParser().parse(options, "--verb -Da=1 -Db=2 --output=x rest".split(" "));
        System.out.println(line.hasOption('v') + " " + line.getOptionValue("o") + " " + line.getArgList());
        System.out.println(line.getOptionProperties("D").getProperty("b"));
        try {
            new DefaultParser().parse(options, new String[] {"-v"});
        } catch (ParseException refused) {
            System.out.println(refused);
        }
        new HelpFormatter().printHelp("tool", options, true);
    }
}
