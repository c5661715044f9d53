import java.util.Arrays;
import java.util.Date;
import java.util.TimeZone;
import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.ChoiceGroup;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CustomItem;
import javax.microedition.lcdui.DateField;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;

/** The screens' API, and then what their listeners hear of a script. */
public class Screens extends Probe {
    private final Command next = new Command("Next", Command.SCREEN, 2);

    @Override
    boolean isBrief() {
        return false;
    }

    @Override
    void probe() {
        texts();
        choices();
        items();
        display().setCurrent(form());
    }

    private static void texts() {
        TextBox box = new TextBox(null, "bd", 5, TextField.ANY);
        box.insert("a", -3);
        box.insert("e", 99);
        box.insert(new char[] {'x', 'c'}, 1, 1, 2);
        say("text", box.getString(), after(() -> box.insert("f", 0)), after(() -> box.delete(4, 2)), box.setMaxSize(3),
                box.getString());
        box.setConstraints(TextField.NUMERIC | TextField.PASSWORD);
        say("numeric", box.size(), after(() -> box.setString("1.5")), after(() -> box.setString("-12")),
                of(() -> new TextField(null, "2147483648", 10, TextField.NUMERIC)));
    }

    private static void choices() {
        List list = new List(null, Choice.EXCLUSIVE, new String[] {"a", "b", "c"}, null);
        list.setSelectedIndex(2, true);
        list.insert(0, "z", null);
        int moved = list.getSelectedIndex();
        list.delete(3);
        say("exclusive", moved, list.getSelectedIndex(), of(() -> list.getString(3)),
                after(() -> list.append(null, null)));
        ChoiceGroup group = new ChoiceGroup(null, Choice.MULTIPLE, new String[] {"a", "b"}, null);
        group.setSelectedFlags(new boolean[] {false, true, true});
        boolean[] flags = {true, true, true};
        say("multiple", group.getSelectedIndex(), group.getSelectedFlags(flags), Arrays.toString(flags),
                of(() -> new ChoiceGroup(null, Choice.IMPLICIT)), of(() -> new List(null, Choice.POPUP)));
    }

    private void items() {
        Gauge gauge = new Gauge(null, false, 10, 50);
        Form form = new Form(null, new Item[] {gauge});
        Alert alert = new Alert(null);
        say("owners", gauge.getValue(), of(() -> new Form(null).append(gauge)), after(() -> alert.setIndicator(gauge)));
        form.deleteAll();
        alert.setIndicator(gauge);
        say("indicator", after(() -> gauge.setLabel("a")), after(gauge::notifyStateChanged),
                after(() -> display().setCurrent(alert, alert)));
        alert.addCommand(next);
        int timed = alert.getTimeout();
        alert.addCommand(new Command("Other", Command.OK, 1));
        say("timeouts", timed, alert.getTimeout());
        DateField date = new DateField(null, DateField.DATE_TIME, TimeZone.getTimeZone("GMT"));
        date.setDate(new Date(90_061_001));
        long minutes = date.getDate().getTime();
        date.setInputMode(DateField.TIME);
        say("dates", minutes, date.getDate().getTime());
    }

    private Form form() {
        TextField number = new TextField("number", "", 9, TextField.NUMERIC);
        Gauge gauge = new Gauge("gauge", true, 5, 4);
        ChoiceGroup group = new ChoiceGroup("group", Choice.EXCLUSIVE, new String[] {"a", "b"}, null);
        StringItem button = new StringItem("button", "Press", Item.BUTTON);
        button.setDefaultCommand(new Command("Press", Command.ITEM, 1));
        button.setItemCommandListener((command, item) -> say(command.getLabel(), "on", item.getLabel()));
        Form form = new Form("form", new Item[] {number, gauge, group, new Cells(), button});
        form.setItemStateListener(item ->
                say(item.getLabel(), number.getString(), gauge.getValue(), group.getSelectedIndex()));
        form.addCommand(next);
        form.setCommandListener((command, screen) -> {
            say(command.getLabel(), "on", screen.getTitle());
            display().setCurrent(new Alert("alert"), list());
        });
        return form;
    }

    private List list() {
        List list = new List("list", Choice.IMPLICIT, new String[] {"a", "b", "c"}, null);
        list.addCommand(new Command("Exit", Command.EXIT, 1));
        list.setCommandListener((command, screen) -> say(command == List.SELECT_COMMAND, list.getSelectedIndex()));
        return list;
    }

    /** Two cells, one above the other. */
    private static final class Cells extends CustomItem {
        private int cell = -1;

        Cells() {
            super(null);
        }

        @Override
        protected int getMinContentWidth() {
            return 10;
        }

        @Override
        protected int getMinContentHeight() {
            return 10;
        }

        @Override
        protected int getPrefContentWidth(int height) {
            return 50;
        }

        @Override
        protected int getPrefContentHeight(int width) {
            return 20;
        }

        @Override
        protected void paint(Graphics g, int width, int height) {}

        @Override
        protected void sizeChanged(int width, int height) {
            say("cells", width, height);
        }

        @Override
        protected void showNotify() {
            say("cells shown");
        }

        @Override
        protected void hideNotify() {
            say("cells hidden");
        }

        @Override
        protected boolean traverse(int direction, int viewWidth, int viewHeight, int[] area) {
            say("traverse", direction, ++cell);
            return cell < 2;
        }

        @Override
        protected void traverseOut() {
            say("traverseOut");
        }

        @Override
        protected void keyPressed(int code) {
            say("cells key", code);
        }
    }
}
