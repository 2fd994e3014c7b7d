import errno
import os
import socket
import threading
from types import SimpleNamespace

import pytest
import serial

from host_tests.support.command import pico_okey
from pico_okey.errors import UserError
from pico_okey.install import connect, discovery, repl

PICO, DEBUG_PROBE, MODEM = (0x2E8A, 0x0005), (0x2E8A, 0x000C), (0x1234, 0x0005)


@pytest.fixture
def attach(monkeypatch, tmp_path):
    """A computer with only these serial ports, one drive and one USB device."""
    (tmp_path / "usb/1-1").mkdir(parents=True)
    monkeypatch.setattr(discovery, "_drives", lambda: [tmp_path])
    monkeypatch.setattr(discovery, "_USB_DEVICES", tmp_path / "usb")

    def attach(**ports):
        found = [SimpleNamespace(device=name, vid=v, pid=p) for name, (v, p) in ports.items()]
        monkeypatch.setattr(discovery.list_ports, "comports", lambda: found)

    return attach


def refusal(port=None):
    with pytest.raises(UserError) as caught, connect(port):
        pass
    return str(caught.value)


def test_the_one_pico_is_found_among_other_ports(attach):
    attach(COM1=(None, None), COM2=MODEM, COM3=PICO, COM4=DEBUG_PROBE)
    assert discovery.find_port() == "COM3"


def test_with_no_device_the_message_suggests_a_data_cable(attach):
    attach(COM2=MODEM)
    assert "no Pico found" in refusal() and "data cable" in refusal()


def test_several_devices_are_listed_to_choose_from(attach):
    attach(COM3=PICO, COM5=PICO)
    assert "COM3, COM5" in refusal() and "--port" in refusal()


@pytest.mark.parametrize("chip", ["RPI-RP2", "RP2350"])
def test_a_boot_loader_is_known_by_its_drive(attach, tmp_path, chip):
    attach()
    (tmp_path / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {chip}\n")
    assert "is in BOOTSEL mode: copy MicroPython's UF2" in refusal()


def test_a_boot_loader_whose_drive_is_not_mounted_is_known_by_its_usb_numbers(attach, tmp_path):
    attach()
    (tmp_path / "usb/1-1/idVendor").write_text("2e8a\n")
    (tmp_path / "usb/1-1/idProduct").write_text("0003\n")
    assert "is in BOOTSEL mode" in refusal()


def test_a_port_that_another_program_holds_is_called_busy():
    near, far = os.openpty()
    with serial.Serial(os.ttyname(far), exclusive=True):
        assert "is busy: close the program" in refusal(os.ttyname(far))
    os.close(near)
    os.close(far)


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (serial.SerialException(errno.EACCES, "could not open port"), "no permission.*group"),
        (serial.SerialException("could not open port 'COM3': PermissionError(13)"), "is busy"),
        (serial.SerialException("could not open port 'COM3': FileNotFoundError(2)"), "no port"),
    ],
)
def test_each_systems_way_of_refusing_a_port_gets_its_advice(monkeypatch, error, advice):
    def refuse(*arguments, **options):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    with pytest.raises(UserError, match=advice), connect("COM3"):
        pass


def test_a_port_that_is_not_micropython_is_named_as_such(monkeypatch, capsys):
    monkeypatch.setattr(repl, "PATIENCE_S", 0.1)
    assert "does not answer as MicroPython" in refusal("loop://")
    assert capsys.readouterr().out == ""


def test_a_cable_pulled_while_connecting_is_named_as_such():
    with socket.create_server(("127.0.0.1", 0)) as device:
        threading.Thread(target=lambda: device.accept()[0].close()).start()
        assert "lost the connection" in refusal(f"socket://127.0.0.1:{device.getsockname()[1]}")


def test_the_command_reports_a_missing_port_in_one_line(tmp_path):
    status, output, errors = pico_okey("flash", "--port", str(tmp_path / "ttyACM9"))
    assert (status, output, len(errors)) == (1, [], 1)
    assert "there is no port" in errors[0]


def test_a_wrong_board_is_refused_before_any_port_is_opened(tmp_path):
    _, _, errors = pico_okey("flash", "--board", "nokia", "--port", str(tmp_path / "ttyACM9"))
    assert "unknown board 'nokia'" in errors[0]
