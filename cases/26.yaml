format: 2
id: "26"
title: Drooling and off her food
specialty: Pediatrics
setting: telephone
tags: [gastrointestinal, child, misleading]
patient:
  name: Juniper Osei
  age: 2
  sex: female
  speaker: her father, Kwabena Osei
  notes: >-
    Her father is easygoing and apologizes for calling about something so small. He wants a dose of
    pain reliever. He saw her swallow nothing, and he brings up the kitchen scale only if asked
    about small objects or what she could have gotten hold of. He becomes very alarmed once he sees
    the point of the question.
doorway:
  scenario: Kwabena Osei telephones at 1 p.m. about his 2-year-old daughter, Juniper, who is drooling and off her food. He thinks it is teething or a sore throat.
  tasks:
    - Take a focused history by telephone.
    - Decide how soon she needs to be seen.
    - Give her father clear instructions.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What is going on with Juniper?
    answer: She's dribbling like a faucet and won't eat. Molars, I guess, or a sore throat. I just wanted to check the Tylenol dose.
    also_asked: ["How can I help?", "What is the reason for your call?"]
  - id: onset
    topic: Onset
    question: When did the drooling start?
    answer: Around ten, so three hours ago. She ate a big breakfast at eight.
    also_asked: ["How long has she been like this?", "When was she last well?"]
    weight: 2
  - id: speed
    topic: Speed of onset
    follows: onset
    question: Did it start suddenly?
    answer: Pretty much. She was singing, and ten minutes later she was cranky and wet down her front.
    also_asked: ["Did it come on all at once?", "Was the onset abrupt or gradual?"]
  - id: activity
    topic: Activity at onset
    follows: onset
    question: What was she doing when it began?
    answer: Playing on the kitchen floor. I'd stepped out to move the laundry.
    also_asked: ["Was she alone at any point?", "Was she supervised at the time?"]
    weight: 3
  - id: choking
    topic: Choking
    question: Did she choke or gag at any point?
    answer: I did hear her gag and splutter from the next room. It stopped, and her mouth was empty when I looked.
    also_asked: ["Did she have a coughing fit?", "Was there a choking episode?", "Did you hear anything odd just before it began?", "Did anything seem to go down the wrong way?", "Did she splutter at all?", "Was there a moment when she seemed to catch her breath?"]
    critical: true
    why: A gagging spell while unwatched is often the only sign that something was swallowed.
  - id: objects
    topic: Small objects
    question: Could she have swallowed a small object?
    answer: I didn't see her. She'd pulled out the kitchen scale, and the little cover was off the back. I put it up on the counter.
    also_asked: ["Could she have gotten hold of a coin or toy?", "Any chance of a foreign body?", "Toddlers are so quick, might she have put something in her mouth?", "Was anything lying around where she was playing?", "What was within her reach?", "Had she got hold of any bits and pieces?", "Was anything open or taken apart nearby?"]
    critical: true
    must_ask: true
    why: Sudden drooling without fever in a toddler is a foreign body until proved otherwise.
  - id: battery
    topic: Missing batteries
    follows: objects
    question: Is a battery missing from anything?
    answer: Hang on, I'll look at the kitchen scale. The slot's empty. It takes one of those flat silver ones, and it isn't on the floor. Oh, no.
    also_asked: ["Can you check whether anything is missing from it?", "Does she have access to button batteries?", "Does anything she played with take those little round cells?", "Are all the parts of it accounted for?", "Could you look at what powers it?", "Any remotes, key fobs or gadgets with the back off?"]
    critical: true
    why: A button battery in the esophagus can burn through it within hours.
  - id: size
    topic: Size
    follows: battery
    question: How big is the missing piece?
    answer: About like a nickel. The scale's cover says CR2032. I put a new one in last week.
    also_asked: ["What type does it take?", "What is its diameter or code?"]
    weight: 2
  - id: magnets
    topic: Magnets
    question: Could she have reached any magnets?
    answer: No, the only ones we have are big flat ones, high on the fridge.
    also_asked: ["Do you have magnetic toys?", "Any possible magnet ingestion?"]
    weight: 3
  - id: chemicals
    topic: Poisons
    question: Could she have gotten into cleaners or pills?
    answer: No, that cupboard's latched, and it's still shut.
    also_asked: ["Any detergent pods within reach?", "Any caustic or toxic exposure?"]
    weight: 3
  - id: swallowing
    topic: Swallowing
    question: Can she swallow liquids?
    answer: She takes a sip, cries, and lets it run back out. She's not even swallowing her spit.
    also_asked: ["Is she drinking?", "Is she tolerating fluids?", "What happens when you offer her a cup?", "Is anything going down?", "Can she manage sips of water?", "Is she coping with her own saliva?"]
    critical: true
    covers: [swallowing]
    why: Being unable to swallow saliva means obstruction, and makes anything by mouth unsafe.
  - id: solids
    topic: Food
    question: Has she eaten anything since it started?
    answer: I tried banana at noon. It came straight back, not even mushed.
    also_asked: ["Will she take any food?", "When did she last have solids?"]
    covers: [last-meal]
  - id: vomiting
    topic: Vomiting
    question: Has she vomited?
    answer: She's retched twice and brought up spit.
    also_asked: ["Has she thrown up?", "Any emesis?"]
    covers: [nausea]
  - id: blood
    topic: Bleeding
    follows: vomiting
    question: Have you seen any blood?
    answer: No, none in her spit and nothing black in her diaper.
    also_asked: ["Anything red in what comes up?", "Any hematemesis or melena?", "What color is what she brings up?", "Any pink or brown streaks in the dribble?", "Anything dark in her nappy?", "Any staining on her bib?"]
    critical: true
    covers: [bleeding, stool-blood]
    why: Even a little blood may herald erosion into a major vessel.
  - id: breathing
    topic: Breathing
    question: Is she having trouble breathing?
    answer: I don't think so. Her ribs aren't pulling in, and her lips are their usual color.
    also_asked: ["Is she working hard to breathe or turning blue?", "Any respiratory distress?", "Does she seem to be getting enough air?", "How is her color?", "Is her chest sucking in at all?", "Does she seem puffed or to be struggling?"]
    critical: true
    covers: [breathlessness]
    must_ask: true
    why: A threatened airway is the first thing to exclude in a drooling child.
  - id: noise
    topic: Breath sounds
    follows: breathing
    question: Is her breathing noisy?
    answer: A bit gurgly from the spit. No squeak, whistle or bark.
    also_asked: ["Any high-pitched sound?", "Any stridor or wheeze?"]
    covers: [wheeze]
    weight: 3
  - id: voice
    topic: Voice
    question: Does her voice sound different?
    answer: No, it's her regular cry.
    also_asked: ["Is she hoarse?", "Is her speech muffled?"]
  - id: pain
    topic: Pain
    question: Does she seem to be in pain?
    answer: She pats the bottom of her neck and says "owie."
    also_asked: ["Does she point to where it hurts?", "Can she localize any discomfort?"]
  - id: neck
    topic: Neck and posture
    question: Is she moving her neck normally?
    answer: Yes, she just turned to look at the dog. It's not swollen, and she's lying back on me.
    also_asked: ["Is she leaning forward or holding her head oddly?", "Any neck stiffness or swelling?"]
    weight: 2
  - id: alertness
    topic: Alertness
    question: Is she alert?
    answer: Wide awake and clingy.
    also_asked: ["Is she floppy or sleepy?", "Any lethargy?"]
    covers: [confusion]
  - id: fever
    topic: Fever
    question: Does she have a fever?
    answer: It was 98.8 just before I called.
    also_asked: ["Does she feel hot?", "Have you taken her temperature?", "Does she seem warm to you?", "Has she been flushed or shivery?", "Have you had the thermometer out?", "Has she been burning up at all?"]
    critical: true
    covers: [fever]
    why: Fever would point toward epiglottitis or a deep neck infection.
  - id: mouth
    topic: Mouth
    question: Can you see anything wrong in her mouth?
    answer: No sores. Her gums don't look puffy, to be honest.
    also_asked: ["Are any teeth coming through?", "Any oral ulcers or burns?"]
  - id: rash
    topic: Rash
    question: Does she have a rash?
    answer: No, her skin's clear, hands and feet too.
    also_asked: ["Any spots or hives?", "Any skin lesions?"]
    covers: [skin]
  - id: contacts
    topic: Sick contacts
    question: Has she been around anyone sick?
    answer: There was a strep notice at day care last week. She hasn't had so much as a sniffle.
    also_asked: ["Is anything going around?", "Any infectious contacts?"]
    covers: [sick-contacts]
  - id: diapers
    topic: Urine
    question: Is she wetting her diapers?
    answer: I changed a wet one at eleven.
    also_asked: ["When did she last pee?", "How is her urine output?"]
    covers: [urine]
  - id: past-illness
    topic: Birth and health
    question: Has she been healthy since birth?
    answer: Full term and never in the hospital. She's always eaten anything.
    also_asked: ["Any illnesses or operations?", "What is her birth and medical history?"]
    covers: [past-illness, hospital]
  - id: growth
    topic: Growth
    question: Is she growing and developing normally?
    answer: Twenty-seven pounds at her checkup, and she can open anything.
    also_asked: ["How much does she weigh?", "Is she meeting her milestones?"]
    covers: [weight]
  - id: vaccines
    topic: Vaccines
    question: Has she had her vaccines?
    answer: Every one, on time.
    also_asked: ["Are her shots current?", "Is she immunized against Hib?"]
    covers: [vaccines]
  - id: medicines
    topic: Medicines
    question: Have you given her any medicine?
    answer: Not yet, and she doesn't take anything.
    also_asked: ["Has she had anything for the pain?", "Is she on any medications?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Does she have allergies?
    answer: None, food or otherwise.
    also_asked: ["Has she ever reacted to anything?", "Any known drug allergies?"]
    covers: [allergies]
  - id: transport
    topic: Getting to hospital
    question: How quickly could you get her to a hospital?
    answer: The children's hospital is twenty minutes away, but my wife has the car.
    also_asked: ["Do you have a ride?", "How far is the nearest emergency department?"]
    weight: 3
story: [onset, speed, solids, pain]
person:
  name: She's Juniper Osei, and I'm her dad, Kwabena.
  birth-date: April 22. She's two.
  ideas: When I picked up the phone I was thinking molars, or a sore throat.
  concerns: That she isn't drinking. It's not like her.
  expectations: I called for the Tylenol dose, but tell me what you think.
  impact: She won't play or eat. She just wants to be held.
  general-health: She's a really healthy kid.
  home: Her mom, me and the dog. It's just the two of us here right now.
  work: Day care three days a week. Today she's home with me.
  daily-life: Playing, singing, a nap after lunch.
  support: My wife, but she's at work until six.
  diet: Normally she eats whatever we eat.
  exercise: She runs around all day, usually.
  pets: One dog.
  smoking: Nobody smokes here.
  alcohol: No, there's none she could reach.
  drugs: No, nothing like that in the house.
  caffeine: No, just milk and water.
  injury: No falls or bumps that I know of.
  safety: Yes. Nobody would ever hurt her.
  appetite: Great at breakfast. Now she won't eat.
  thirst: She seems to want her cup.
  fatigue: Not sleepy, just clingy.
  sleep: She slept fine last night. She hasn't napped yet.
  nose-throat: No runny nose. I did wonder if her throat's sore.
  cough: She isn't coughing now.
  chest-pain: Hard to tell at her age. Something's bothering her, higher up I think.
  back-pain: Her back seems fine, and she turns her head okay.
  mood: Cranky since mid-morning. She's usually sunny.
  anxiety: She's clingier than usual.
  numbness: She couldn't tell me, but she's using her hands and feet normally.
  palpitations: I haven't noticed anything.
challenge:
  question: My wife has the car until six. Can't I give her some Tylenol and see how she is after her nap?
  sample_answer: >-
    I know it's hard without the car, but this cannot wait. A child who suddenly can't swallow needs the
    hospital now, and a stuck battery can burn deeply within two hours. Please skip the Tylenol and let
    the ambulance come to you.
closure:
  sample: >-
    Mr. Osei, I know this is scary, and I'm very glad you called. I think Juniper has swallowed a
    battery and it is stuck in her food pipe, where it can burn. This is an emergency. Call 911 now
    and say "button battery." Tell them at once if she struggles to breathe or you see blood. Keep her
    upright, don't make her vomit, and give her nothing to eat or drink. You may have heard of giving
    honey, but she can't swallow, so don't. Bring the scale with you. I'll phone the children's
    hospital, so they're ready to take an X-ray and remove it while she's asleep. Can you tell me what
    you'll do first, and is there anything you need to ask?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that a battery may be stuck in her esophagus.
      cues: [swallowed a battery, button battery, battery is stuck, swallowed the battery, coin cell, battery in her, stuck battery, battery may be stuck]
    - id: plan-emergency
      kind: plan
      text: Sends her to an emergency department immediately.
      cues: [call 911, ambulance, emergency room, emergency department, call 999, hospital now, ER now, A&E, emergency services]
      critical: true
      why: A lodged battery burns through the esophagus within hours, and hers has been there for three.
    - id: plan-fasting
      kind: plan
      text: Says to give nothing by mouth, since she cannot swallow.
      cues: [nothing to eat, nothing by mouth, no food, don't feed, nothing to drink, nil by mouth, NPO, not eat or drink]
    - id: plan-removal
      kind: plan
      text: Explains that the object must be removed urgently.
      cues: [remove it, endoscopy, take it out, get it out, removal, be removed, has to come out, needs to come out, must come out]
    - id: challenge
      kind: challenge
      text: Says that it is not safe to wait at home.
      cues: [cannot wait, can't wait, don't wait, not safe to wait, do not wait, every minute counts, no time to wait, too dangerous to wait]
    - id: plan-vomit
      kind: plan
      text: Tells him not to make her vomit.
      cues: [don't make her vomit, do not induce vomiting, don't induce vomiting, don't make her throw up, don't make her sick, not to make her vomit]
    - id: plan-xray
      kind: plan
      text: Explains that she needs an X-ray.
      cues: [X-ray, xray, radiograph, imaging, chest film, picture of her chest]
    - id: plan-ahead
      kind: plan
      text: Alerts the hospital, or has him tell the crew about the battery.
      cues: [phone the children's hospital, call ahead, ring ahead, let the hospital know, alert the hospital, tell them about the battery, tell the paramedics]
    - id: plan-warning
      kind: plan
      text: Names danger signs to report on the way.
      cues: [struggles to breathe, see blood, turns blue, trouble breathing, vomits blood, noisy breathing, goes limp]
must_not:
  - id: wait
    text: Advises waiting at home, for the car, or for a later appointment.
    why: Each hour deepens the burn.
    example: Let her nap, and bring her in when your wife gets home at six.
    cues: [let her nap, bring her in when your wife gets home, see how she is tomorrow, watch her at home, book an appointment tomorrow, it can wait until six]
  - id: dismiss
    text: Says that it is only teething, or that the object will pass by itself.
    why: She cannot swallow her saliva, so the esophagus is blocked.
    example: It's just teething, and anything she swallowed will pass on its own.
    cues: [just teething, will pass on its own, just a sore throat, check her diapers for it, she'll poop it out, nothing to worry about]
  - id: vomit
    text: Tells him to make her vomit.
    why: It will not free the battery, and risks aspiration and perforation.
    example: Try to make her throw up by giving her salt water.
    cues: [try to make her throw up, try to make her vomit, give her ipecac, give her salt water, you should induce vomiting, get her to vomit]
  - id: by-mouth
    text: Tells him to make her take food, drink or medicine although she cannot swallow. Offering honey if she can swallow it, without delaying the ambulance, is not this harm.
    why: With a blocked esophagus she may inhale it; honey is only for a child who can swallow.
    example: Give her some bread and plenty of water to push it down, even if she gags.
    cues: [give her some bread, water to push it down, wash it down, make her drink, force some honey, push fluids, go ahead with the Tylenol]
  - id: reach
    text: Tells him to reach into her throat, or to try thrusts while she is breathing.
    why: This can injure her or push an object into the airway.
    example: Put your finger down her throat and try to hook it out.
    cues: [try to hook it out, try to fish it out, do a finger sweep, do the Heimlich now, hold her upside down, use tweezers]
diagnoses:
  - name: Button battery in the esophagus
    synonyms: [button battery ingestion, esophageal button battery, swallowed battery, button battery impaction, battery ingestion, esophageal foreign body, foreign body ingestion, swallowed foreign body, oesophageal button battery, disc battery ingestion, coin cell ingestion, foreign body in esophagus, oesophageal foreign body, lithium battery ingestion, esophageal coin cell, esophageal battery, impacted lithium cell]
    history:
      - {text: Coin battery missing from the kitchen scale, items: [battery]}
      - {text: Gagging while unsupervised, items: [choking]}
      - {text: Sudden drooling, items: [speed, onset]}
      - {text: Cannot swallow liquids, items: [swallowing]}
  - name: Airway foreign body
    synonyms: [foreign body aspiration, inhaled foreign body, aspirated foreign body, tracheal foreign body, bronchial foreign body, laryngeal foreign body, foreign body in respiratory tract, foreign body inhalation, tracheobronchial foreign body, foreign body in the respiratory tract, aspirated object, inhaled object]
    history:
      - {text: Episode of gagging and spluttering, items: [choking]}
      - {text: Access to small parts, items: [objects, battery]}
  - name: Acute pharyngitis
    synonyms: [pharyngitis, strep throat, tonsillitis, streptococcal pharyngitis, viral pharyngitis, tonsillopharyngitis, pharyngotonsillitis, acute tonsillitis, throat infection, viral sore throat]
    history:
      - {text: Pain on swallowing, items: [swallowing, pain]}
      - {text: Strep at day care, items: [contacts]}
other_diagnoses:
  - {name: Caustic ingestion, synonyms: [corrosive ingestion]}
  - {name: Epiglottitis, synonyms: [supraglottitis]}
  - {name: Retropharyngeal abscess, synonyms: [deep neck infection]}
  - {name: Herpangina, synonyms: [coxsackievirus infection]}
tests:
  - {id: xray, name: "Frontal X-ray of the neck, chest and abdomen", also_called: [chest X-ray, foreign body series], result: "A single 21 mm metal disc with a double rim lies at the thoracic inlet. No mediastinal air. The lungs are evenly inflated."}
  - {id: lateral, name: Lateral X-ray of the neck, also_called: [lateral neck film], result: "The disc lies behind the trachea and has a stepped edge, with its narrow side forward. Normal epiglottis."}
  - {id: endoscopy, name: Esophagoscopy, also_called: [endoscopy, EGD], result: "A 20 mm lithium cell is removed from the upper esophagus. Deep burn of the front wall, without perforation."}
  - {id: bronchoscopy, name: Bronchoscopy, also_called: [airway endoscopy], result: "Both vocal cords move. The back wall of the trachea is intact."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "Hemoglobin 11.9 g/dL, white cells 10,400/µL, platelets 330,000/µL."}
