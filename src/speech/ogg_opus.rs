//! Packs sound as Opus in Ogg, which is what a voice message holds. RFC 7845 gives the format.

use ogg::{PacketWriteEndInfo, PacketWriter};
use opus_rs::{Application, OpusEncoder};

const FRAMES_A_SECOND: u32 = 50;
/// A position in the stream counts at this rate, whatever the sound's own.
const CLOCK_RATE: u32 = 48_000;
/// The encoder's delay, at the clock's rate.
const PRE_SKIP: u16 = 312;
const BITS_A_SECOND: i32 = 32_000;
const LARGEST_PACKET: usize = 1275;
const STREAM: u32 = 1;

/// `samples` are mono, at one of Opus's own rates.
pub fn encode(samples: &[i16], rate: u32) -> Vec<u8> {
    let mut encoder =
        OpusEncoder::new(rate as i32, 1, Application::Voip).expect("the voice has such a rate");
    encoder.bitrate_bps = BITS_A_SECOND;
    let mut writer = PacketWriter::new(Vec::new());
    let mut write = |packet: Vec<u8>, end, position| {
        writer.write_packet(packet, STREAM, end, position).expect("memory can be written to");
    };
    let head = [b"OpusHead\x01\x01", &PRE_SKIP.to_le_bytes()[..], &rate.to_le_bytes(), &[0; 3]];
    write(head.concat(), PacketWriteEndInfo::EndPage, 0);
    write([&b"OpusTags"[..], &[0; 8]].concat(), PacketWriteEndInfo::EndPage, 0);

    // What is left over is silence.
    let frames = samples.chunks_exact((rate / FRAMES_A_SECOND) as usize);
    let count = frames.len() as u32;
    for (number, frame) in (1..).zip(frames) {
        let mut packet = vec![0; LARGEST_PACKET];
        let length = encoder.encode_i16(frame, frame.len(), &mut packet);
        packet.truncate(length.expect("a frame has one of Opus's own lengths"));
        let end = match number {
            _ if number == count => PacketWriteEndInfo::EndStream,
            _ if number % FRAMES_A_SECOND == 0 => PacketWriteEndInfo::EndPage,
            _ => PacketWriteEndInfo::NormalPacket,
        };
        write(packet, end, (number * (CLOCK_RATE / FRAMES_A_SECOND)).into());
    }
    writer.into_inner()
}
