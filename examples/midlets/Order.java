import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.ChoiceGroup;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.DateField;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.midlet.MIDlet;

/** Orders a pizza, with each kind of screen that the profile draws. */
public class Order extends MIDlet implements CommandListener {
    private final Command send = new Command("Send", Command.OK, 1);
    private final Command chooseShop = new Command("Shop", "Choose a shop", Command.SCREEN, 2);
    private final Command writeNote = new Command("Note", "Write a note", Command.SCREEN, 3);
    private final Command back = new Command("Back", Command.BACK, 1);
    private final Command exit = new Command("Exit", Command.EXIT, 1);

    private final TextField name = new TextField("Name", "", 30, TextField.ANY);
    private final ChoiceGroup size =
            new ChoiceGroup("Size", Choice.POPUP, new String[] {"Small", "Medium", "Large"}, null);
    private final ChoiceGroup toppings =
            new ChoiceGroup("Toppings", Choice.MULTIPLE, new String[] {"Olives", "Jalape\u00f1os", "Mushrooms"}, null);
    private final Gauge heat = new Gauge("Heat", true, 10, 3);
    private final Form form = new Form("Order a pizza");
    private final List shops = new List("Shop", Choice.IMPLICIT, new String[] {"Harbour", "Old town", "Station"}, null);
    private final TextBox note = new TextBox("Note", "", 500, TextField.ANY);

    public Order() {
        form.append(name);
        form.append(size);
        form.append(toppings);
        form.append(heat);
        form.append(new DateField("When", DateField.DATE_TIME));
        form.append("We bake it when you send the order, and it is with you in half an hour.");
        for (Command command : new Command[] {send, chooseShop, writeNote, exit}) {
            form.addCommand(command);
        }
        shops.addCommand(back);
        note.addCommand(back);
        for (Displayable screen : new Displayable[] {form, shops, note}) {
            screen.setCommandListener(this);
        }
    }

    @Override
    protected void startApp() {
        Display.getDisplay(this).setCurrent(form);
    }

    @Override
    protected void pauseApp() {}

    @Override
    protected void destroyApp(boolean unconditional) {}

    @Override
    public void commandAction(Command command, Displayable screen) {
        Display display = Display.getDisplay(this);
        if (command == exit) {
            notifyDestroyed();
        } else if (command == send) {
            display.setCurrent(new Alert("Thank you", summary(), null, AlertType.CONFIRMATION));
        } else {
            display.setCurrent(command == chooseShop ? shops : command == writeNote ? note : form);
        }
    }

    private String summary() {
        int count = toppings.getSelectedFlags(new boolean[toppings.size()]);
        return size.getString(size.getSelectedIndex()) + " for " + name.getString() + ", with " + count
                + " of the toppings and heat " + heat.getValue() + ", from " + shops.getString(shops.getSelectedIndex())
                + ". " + note.getString();
    }
}
